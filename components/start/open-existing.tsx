import { ClipboardPaste } from "lucide-react";
import { type ReactNode, Suspense, useEffect, useState } from "react";
import { DropZone } from "@/components/import/drop-zone.tsx";
import { Button } from "@/components/ui/button.tsx";
import { lazyPart } from "@/components/ui/lazy-part.ts";
import { Notice } from "@/components/ui/notice.tsx";
import type { Importer } from "./use-import.ts";

const PasteDialog = lazyPart(() => import("./paste-dialog.tsx"), "PasteDialog");
const RivalsDialog = lazyPart(() => import("./rivals-dialog.tsx"), "RivalsDialog");

export function OpenExisting({ importer, lit }: { importer: Importer; lit: boolean }): ReactNode {
  const { task, rivalry, open, dismiss } = importer;
  const [pasted, setPasted] = useState<string | null>(null);

  useEffect(() => {
    function onPaste(event: ClipboardEvent): void {
      const text = event.clipboardData?.getData("text");
      if (text && !document.querySelector("[role=dialog]")) setPasted(text);
    }
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  }, []);

  return (
    <section aria-labelledby="open-existing" className="flex flex-col gap-3">
      <h2 id="open-existing" className="text-base font-semibold">
        Open what you have
      </h2>
      <DropZone
        onFiles={(picked) => open(picked)}
        busy={task.busy}
        lit={lit}
        action={
          <Button icon={ClipboardPaste} disabled={task.busy} onClick={() => setPasted("")}>
            Paste text
          </Button>
        }
      >
        An INI or YAML inventory with its group_vars and host_vars, a whole repository, or an
        installer.cfg.yml. It is read in this browser, and not uploaded.
      </DropZone>
      {task.error && (
        <Notice tone="error" title="That could not be opened">
          {task.error}
        </Notice>
      )}
      <Suspense>
        {pasted !== null && <PasteDialog pasted={pasted} onClose={() => setPasted(null)} />}
        {rivalry && (
          <RivalsDialog
            entries={rivalry.entries}
            onChoose={(entry) => open(rivalry.picked, entry)}
            onClose={dismiss}
          />
        )}
      </Suspense>
    </section>
  );
}
