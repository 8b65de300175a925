import { type ReactNode, useState } from "react";
import { runQuery } from "@/components/editor/query.ts";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { TextArea } from "@/components/ui/text-area.tsx";
import { useTask } from "@/components/ui/use-task.ts";
import { IntakeNotice } from "./intake-notice.tsx";
import type { Intake } from "./queries.ts";

interface PasteManifestsProps {
  onTake: (intake: Intake) => Promise<void>;
  onClose: () => void;
}

/** It stays open while the text has a fault, so that the text can be mended. */
export function PasteManifestsDialog({ onTake, onClose }: PasteManifestsProps): ReactNode {
  const [text, setText] = useState("");
  const [faulty, setFaulty] = useState<Intake | null>(null);
  const { busy, error, run } = useTask();

  async function submit(): Promise<void> {
    setFaulty(null);
    const intake = await runQuery("workloads", "attaching", text);
    if (intake.problems.length > 0) return setFaulty({ ...intake, commands: [] });
    await onTake(intake);
    onClose();
  }

  const footer = (
    <DialogButtons onClose={onClose} busy={busy} disabled={!/\S/.test(text)}>
      Attach
    </DialogButtons>
  );
  return (
    <Dialog
      title="Paste manifests"
      description="YAML or JSON, such as the output of helm template or of kubectl get deploy,sts,ds -A -o yaml."
      size="lg"
      footer={footer}
      onSubmit={() => run(submit)}
      onClose={onClose}
    >
      <TextArea
        label="Manifests"
        hideLabel
        mono
        autoFocus
        rows={14}
        value={text}
        onChange={setText}
      />
      {faulty && <IntakeNotice intake={faulty} />}
      {error && <Notice tone="error">{error}</Notice>}
    </Dialog>
  );
}
