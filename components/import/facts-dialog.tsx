import { type ReactNode, useState } from "react";
import { dispatch } from "@/components/editor/commands.ts";
import { runQuery } from "@/components/editor/query.ts";
import { Button } from "@/components/ui/button.tsx";
import { CopyButton } from "@/components/ui/copy-button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { Table } from "@/components/ui/table.tsx";
import { useTask } from "@/components/ui/use-task.ts";
import type { FactsImport } from "@/lib/plan/import/facts.ts";
import { count } from "@/lib/topology/wording.ts";
import { DropZone } from "./drop-zone.tsx";
import { NoteList } from "./note-list.tsx";
import type { PickedFile } from "./picked-files.ts";

const GATHER = "ansible all -i hosts -m setup --tree facts";
const ROWS_SHOWN = 100;

export function FactsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [found, setFound] = useState<FactsImport | null>(null);
  const task = useTask();
  const hosts = count(found?.matched.length ?? 0, "host");

  function read(files: PickedFile[]): void {
    task.run(async () => setFound(await runQuery("imports", "previewFacts", files)));
  }

  function submit(): void {
    task.run(async () => {
      if (found && (await dispatch(found.commands, `Filled in ${hosts}.`))) onClose();
    });
  }

  return (
    <Dialog
      title="Import gathered facts"
      description="Fills in addresses, CPUs, memory, disk and the operating system. Slipway never contacts a host itself."
      size="lg"
      onClose={onClose}
      onSubmit={submit}
      footer={
        <>
          {found && (
            <Button variant="ghost" className="mr-auto" onClick={() => setFound(null)}>
              Choose other facts
            </Button>
          )}
          <DialogButtons onClose={onClose} busy={task.busy} disabled={!found?.matched.length}>
            Fill in {found ? hosts : "hosts"}
          </DialogButtons>
        </>
      }
    >
      {!found && (
        <>
          <div className="flex items-center justify-between gap-3 rounded-lg border bg-sunken py-2 pr-2 pl-3">
            <code className="wrap-anywhere font-mono text-xs">{GATHER}</code>
            <CopyButton text={GATHER} />
          </div>
          <DropZone title="Drop the facts folder, or a zip of it" onFiles={read} busy={task.busy}>
            Run the command beside your inventory. It writes one file for each host.
          </DropZone>
        </>
      )}
      {task.error && <Notice tone="error">{task.error}</Notice>}
      {found && found.matched.length > 0 && <FactsTable matched={found.matched} />}
      {found && <NoteList title="Not used" notes={found.notes} />}
    </Dialog>
  );
}

function FactsTable({ matched }: Pick<FactsImport, "matched">): ReactNode {
  const gigabytes = (amount?: number): string => (amount ? `${amount} GB` : "–");
  return (
    <Table
      label="Facts"
      columns={["Host", "Address", "CPUs", "Memory", "Disk", "System"]}
      className="max-h-80 shrink-0"
    >
      {matched.slice(0, ROWS_SHOWN).map(({ name, facts }) => (
        <tr key={name} className="tabular-nums">
          <td className="wrap-anywhere font-mono text-xs">{name}</td>
          <td className="font-mono text-xs">
            {facts?.address ?? <span className="font-sans text-faint">unchanged</span>}
          </td>
          <td>{facts?.cpus ?? "–"}</td>
          <td>{gigabytes(facts?.memory)}</td>
          <td>{gigabytes(facts?.disk)}</td>
          <td>{facts?.os === "atomic" ? "Atomic Host" : (facts?.os ?? "–")}</td>
        </tr>
      ))}
      {matched.length > ROWS_SHOWN && (
        <tr>
          <td colSpan={6} className="text-muted">
            and {matched.length - ROWS_SHOWN} more
          </td>
        </tr>
      )}
    </Table>
  );
}
