import { type ReactNode, useState } from "react";
import { dispatch } from "@/components/editor/commands.ts";
import { runQuery, usePlanQuery } from "@/components/editor/query.ts";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { TextArea } from "@/components/ui/text-area.tsx";
import { useTask } from "@/components/ui/use-task.ts";
import { count } from "@/lib/topology/wording.ts";
import { ColumnMapping } from "./column-mapping.tsx";
import type { HostListInput, HostListPreview } from "./import-queries.ts";
import { NoteList } from "./note-list.tsx";
import { PickButton } from "./pick-button.tsx";
import type { PickedFile } from "./picked-files.ts";
import { useFileDrop } from "./use-file-drop.ts";

const EXAMPLE = `Host, IP, Roles, Zone, CPUs, RAM
master1.example.com, 10.0.0.11, master etcd, a, 4, 16 GB`;

export function HostListDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [input, setInput] = useState<HostListInput>({ text: "", fields: null });
  const { data: preview, error, pending } = usePlanQuery("imports", "previewHostList", input);
  const task = useTask();
  const { handlers } = useFileDrop(load);
  const hosts = preview ? preview.added + preview.updated : 0;
  const fault = task.error ?? error ?? preview?.refusal;

  function load([picked]: PickedFile[]): void {
    if (!picked) return;
    task.run(async () =>
      setInput({ text: await runQuery("imports", "textOfFile", picked.file), fields: null }),
    );
  }

  function submit(): void {
    if (hosts === 0 || pending) return;
    task.run(async () => {
      const commands = await runQuery("imports", "hostListCommands", input);
      if (await dispatch(commands, `Imported ${count(hosts, "host")}.`)) onClose();
    });
  }

  return (
    <Dialog
      title="Import a host list"
      description="Paste cells from a spreadsheet, or drop a CSV file. Hosts with no role wait among the spare hosts."
      size="xl"
      onClose={onClose}
      onSubmit={submit}
      footer={
        <>
          <p role="status" className="mr-auto text-muted">
            {preview && !preview.refusal && outcomeOf(preview)}
          </p>
          <DialogButtons onClose={onClose} busy={task.busy} disabled={hosts === 0 || pending}>
            Import {hosts > 0 ? count(hosts, "host") : "hosts"}
          </DialogButtons>
        </>
      }
    >
      <div {...handlers} className="flex flex-col items-start gap-2">
        <TextArea
          label="Host list"
          hideLabel
          mono
          autoFocus
          rows={preview ? 3 : 8}
          placeholder={EXAMPLE}
          value={input.text}
          onChange={(text) => {
            task.clear();
            setInput({ text, fields: null });
          }}
          className="w-full"
        />
        <PickButton kind="file" onFiles={load} />
      </div>
      {fault && <Notice tone="error">{fault}</Notice>}
      {preview && (
        <ColumnMapping preview={preview} onChange={(fields) => setInput({ ...input, fields })} />
      )}
      {preview && (
        <NoteList
          title={`${count(preview.problems.length, "cell")} will be left out`}
          notes={preview.problems.map(({ row, message }) => `Row ${row}: ${message}`)}
        />
      )}
    </Dialog>
  );
}

function outcomeOf({ added, updated, rows, rowCount }: HostListPreview): string {
  const shown = rows.length < rowCount ? ` Showing ${rows.length} of ${rowCount} rows.` : "";
  return `${added} new, ${updated} already in the plan.${shown}`;
}
