import { ChevronDown } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { Button } from "@/components/ui/button.tsx";
import { lazyPart } from "@/components/ui/lazy-part.ts";
import { describeReleases } from "@/lib/topology/wording.ts";
import { usePlan } from "../hooks.ts";

const ReleaseMenu = lazyPart(() => import("./release-menu.tsx"), "ReleaseMenu");

export function ReleaseButton(): ReactNode {
  const { installer, releases, possibleReleases, readOnly } = usePlan();
  const [anchor, setAnchor] = useState<Element | null>(null);
  const open = possibleReleases.length > 1;
  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        title={
          open
            ? "The plan states no release, so it is checked against each of these"
            : "Change the release"
        }
        disabled={readOnly}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
        className="disabled:opacity-100!"
      >
        <span className="max-lg:sr-only">{installer.title} ·</span>{" "}
        <span className="max-w-48 truncate text-ink">
          {describeReleases(possibleReleases, releases).replace(" and ", " or ")}
        </span>
        {!readOnly && <ChevronDown />}
      </Button>
      <Suspense>
        {anchor && <ReleaseMenu anchor={anchor} onClose={() => setAnchor(null)} />}
      </Suspense>
    </>
  );
}
