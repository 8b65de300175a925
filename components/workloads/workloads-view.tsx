import { Boxes, ClipboardPaste } from "lucide-react";
import { type ReactNode, useState } from "react";
import { dispatch } from "@/components/editor/commands.ts";
import { usePlan } from "@/components/editor/hooks.ts";
import { runQuery, usePlanQuery } from "@/components/editor/query.ts";
import { DropZone } from "@/components/import/drop-zone.tsx";
import { PickButton } from "@/components/import/pick-button.tsx";
import type { PickedFile } from "@/components/import/picked-files.ts";
import { useFileDrop } from "@/components/import/use-file-drop.ts";
import { Button } from "@/components/ui/button.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { Spinner } from "@/components/ui/spinner.tsx";
import { useTask } from "@/components/ui/use-task.ts";
import { WORKLOADS_FILE } from "@/lib/plan/workloads/attachment.ts";
import type { WorkloadRow } from "@/lib/plan/workloads/overview.ts";
import { count } from "@/lib/topology/wording.ts";
import { IntakeNotice } from "./intake-notice.tsx";
import { PasteManifestsDialog } from "./paste-manifests-dialog.tsx";
import type { Intake } from "./queries.ts";
import { WorkloadTable } from "./workload-table.tsx";

export function WorkloadsView(): ReactNode {
  const { readOnly, files } = usePlan();
  const { data: rows, error } = usePlanQuery("workloads", "overview");
  const task = useTask();
  const [intake, setIntake] = useState<Intake | null>(null);
  const [pasting, setPasting] = useState(false);
  const { over, handlers } = useFileDrop(takeFiles);

  async function take(found: Intake): Promise<void> {
    const refused = found.commands.length > 0 && !(await dispatch(found.commands, found.summary));
    if (!refused) setIntake(found);
  }

  function takeFiles(picked: PickedFile[]): void {
    setIntake(null);
    task.run(async () => take(await runQuery("workloads", "attaching", picked)));
  }

  function remove(title: string | null): void {
    setIntake(null);
    task.run(async () =>
      dispatch(
        await runQuery("workloads", "detaching", title),
        `Removed ${title ?? "all workloads"}.`,
      ),
    );
  }

  if (!rows && !error) return <Spinner label="Placing the workloads" />;
  const isEmpty = !rows?.length;
  const paste = (
    <Button icon={ClipboardPaste} disabled={task.busy} onClick={() => setPasting(true)}>
      Paste
    </Button>
  );
  return (
    <div {...(!readOnly && handlers)} className={over ? "min-h-full bg-accent-soft" : "min-h-full"}>
      <div className="mx-auto flex w-full max-w-5xl flex-col gap-3 p-4">
        <div className="flex flex-wrap items-start gap-2">
          <div className="grow">
            <h2 className="text-base font-semibold">Workloads</h2>
            <p className="text-muted">{summarise(rows ?? [])}</p>
          </div>
          {!readOnly && !isEmpty && (
            <>
              <Button variant="ghost" disabled={task.busy} onClick={() => remove(null)}>
                Remove all
              </Button>
              <PickButton kind="files" disabled={task.busy} onFiles={takeFiles} />
              {paste}
            </>
          )}
        </div>
        {(task.error ?? error) && <Notice tone="error">{task.error ?? error}</Notice>}
        {intake && <IntakeNotice intake={intake} />}
        {rows && !isEmpty && <WorkloadTable rows={rows} onRemove={readOnly ? null : remove} />}
        {isEmpty && !readOnly && (
          <DropZone
            title="Drop Kubernetes manifests"
            onFiles={takeFiles}
            busy={task.busy}
            lit={over}
            action={paste}
          >
            YAML or JSON, as files, a folder or a zip. Only what decides scheduling is kept: no
            Secret, image or environment variable.
          </DropZone>
        )}
        {isEmpty && readOnly && (
          <EmptyState
            icon={Boxes}
            title={
              files.includes(WORKLOADS_FILE)
                ? "Only editors see the workloads"
                : "The plan has no workloads"
            }
          />
        )}
      </div>
      {pasting && <PasteManifestsDialog onTake={take} onClose={() => setPasting(false)} />}
    </div>
  );
}

function summarise(rows: readonly WorkloadRow[]): string {
  if (rows.length === 0) {
    return "See which of your Deployments, StatefulSets and DaemonSets could never schedule on this plan.";
  }
  const failing = rows.filter(({ status }) => status === "blocked" || status === "short").length;
  const unchecked = rows.filter(({ status }) => status === "unchecked").length;
  const verdict = `${failing || "None"} of ${count(rows.length, "workload")} would lack a node`;
  return `${verdict}${unchecked > 0 ? `; ${unchecked} could not be checked` : ""}. CPU, memory and volumes are not counted.`;
}
