import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { createDraft, draftPath } from "@/components/drafts/drafts.ts";
import { usePlan } from "@/components/editor/hooks.ts";
import { usePlanQuery } from "@/components/editor/query.ts";
import { closeDialog } from "@/components/editor/store.ts";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { download } from "@/components/ui/download.ts";
import { Notice } from "@/components/ui/notice.tsx";
import { Select } from "@/components/ui/select.tsx";
import { Spinner } from "@/components/ui/spinner.tsx";
import { TextField } from "@/components/ui/text-field.tsx";
import { useTask } from "@/components/ui/use-task.ts";
import type { Target } from "@/lib/plan/convert/convert.ts";
import { REPORT_FILE, reportAsMarkdown } from "@/lib/plan/convert/report/markdown.ts";
import { ReportView } from "./report-view.tsx";

const TITLE = "Convert to another installer";

export function ConvertDialog(): ReactNode {
  const { broken } = usePlan();
  const { data: [first, ...others] = [], error } = usePlanQuery("convert", "targets");
  const failure = broken ? `Mend the inventory's text first. ${broken.message}` : error;
  if (failure) {
    return (
      <Dialog title={TITLE} onClose={closeDialog}>
        <Notice tone="error">{failure}</Notice>
      </Dialog>
    );
  }
  return first && <Conversion targets={[first, ...others]} />;
}

function Conversion({ targets }: { targets: readonly [Target, ...Target[]] }): ReactNode {
  const plan = usePlan();
  const [choice, setChoice] = useState<{ id: string; release?: string }>({ id: targets[0].id });
  const [typedName, setTypedName] = useState<string | null>(null);
  const target = targets.find(({ id }) => id === choice.id) ?? targets[0];
  const { data, error, pending } = usePlanQuery("convert", "convert", target.id, choice.release);
  const result = pending ? undefined : data;
  const suggestedName = `${plan.name} on ${target.title}`;
  const task = useTask();

  function open(): void {
    if (!result) return;
    task.run(async () => {
      const id = await createDraft(typedName?.trim() || suggestedName, result.files);
      // A full navigation, so that the browser asks before unsaved work is left.
      location.assign(draftPath(id));
    });
  }

  return (
    <Dialog
      title={TITLE}
      description={`The result is a new draft in this browser. This ${plan.installer.title} plan stays as it is.`}
      size="lg"
      onClose={closeDialog}
      onSubmit={open}
      footer={
        <>
          <Button
            variant="ghost"
            icon={Download}
            disabled={!result}
            onClick={() => result && download(REPORT_FILE, reportAsMarkdown(result.report))}
            className="mr-auto"
          >
            Download the report
          </Button>
          <DialogButtons onClose={closeDialog} disabled={!result} busy={task.busy}>
            Open as a new draft
          </DialogButtons>
        </>
      }
    >
      <div className="grid items-start gap-3 sm:grid-cols-[11rem_8rem_1fr]">
        <Select
          label="Installer"
          autoFocus
          options={targets.map(({ id, title }) => ({ id, label: title }))}
          value={target.id}
          onChange={(id) => setChoice({ id })}
        />
        <Select
          label="Release"
          options={target.releases.toReversed().map((id) => ({ id, label: id }))}
          value={choice.release ?? target.releases.at(-1) ?? null}
          onChange={(release) => setChoice({ id: target.id, release })}
        />
        <TextField label="Plan name" value={typedName ?? suggestedName} onChange={setTypedName} />
      </div>
      {task.error && <Notice tone="error">{task.error}</Notice>}
      {/* Of one height, so that the buttons stay put from one report to the next. */}
      <div className="flex h-120 min-h-56 flex-col gap-3">
        {pending && <Spinner label="Converting…" />}
        {!pending && error && <Notice tone="error">{error}</Notice>}
        {result?.report.incomplete && <Notice tone="warning">{result.report.incomplete}</Notice>}
        {result && <ReportView report={result.report} />}
      </div>
    </Dialog>
  );
}
