"use client";

import { Users } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { Button } from "@/components/ui/button.tsx";
import { lazyPart } from "@/components/ui/lazy-part.ts";

const ShareDialog = lazyPart(() => import("./share-dialog.tsx"), "ShareDialog");

/** All that a draft loads of team work, until it is pressed. */
export function ShareButton({ draft }: { draft: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Users} onClick={() => setOpen(true)}>
        <span className="max-lg:sr-only">Share with team</span>
      </Button>
      <Suspense>{open && <ShareDialog draft={draft} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
