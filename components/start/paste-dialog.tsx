import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { TextArea } from "@/components/ui/text-area.tsx";
import { useTask } from "@/components/ui/use-task.ts";
import { useOpenDraft, withStarter } from "./starter.ts";

const EXAMPLE = "[masters]\nmaster1.example.com\n\n[nodes]\nnode[1:3].example.com";

export function PasteDialog({
  pasted,
  onClose,
}: {
  pasted: string;
  onClose: () => void;
}): ReactNode {
  const [text, setText] = useState(pasted);
  const task = useTask();
  const openDraft = useOpenDraft();
  const blank = text.trim() === "";

  function submit(): void {
    if (blank) return;
    task.run(async () =>
      openDraft("Pasted inventory", await withStarter((starter) => starter.fromText(text))),
    );
  }

  return (
    <Dialog
      title="Paste an inventory"
      description="INI, YAML or a quick installer's installer.cfg.yml. Text with faults opens too."
      size="lg"
      onClose={onClose}
      onSubmit={submit}
      footer={
        <DialogButtons onClose={onClose} busy={task.busy} disabled={blank}>
          Open
        </DialogButtons>
      }
    >
      <TextArea
        label="Inventory"
        hideLabel
        mono
        autoFocus
        rows={16}
        placeholder={EXAMPLE}
        value={text}
        onChange={setText}
      />
      {task.error && <Notice tone="error">{task.error}</Notice>}
    </Dialog>
  );
}
