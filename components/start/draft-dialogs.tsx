import { type ReactNode, useState } from "react";
import type { Draft } from "@/components/drafts/database.ts";
import { deleteDraft, renameDraft } from "@/components/drafts/drafts.ts";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { TextField } from "@/components/ui/text-field.tsx";
import { useTask } from "@/components/ui/use-task.ts";

interface DraftDialogProps {
  draft: Draft;
  onClose: () => void;
}

export function RenameDialog({ draft, onClose }: DraftDialogProps): ReactNode {
  const [name, setName] = useState(draft.name);
  const task = useTask();
  return (
    <Dialog
      title="Rename draft"
      size="sm"
      onClose={onClose}
      onSubmit={() =>
        task.run(() => renameDraft(draft.id, name.trim() || draft.name).then(onClose))
      }
      footer={
        <DialogButtons onClose={onClose} busy={task.busy}>
          Rename
        </DialogButtons>
      }
    >
      <TextField label="Name" autoFocus value={name} onChange={setName} />
      {task.error && <Notice tone="error">{task.error}</Notice>}
    </Dialog>
  );
}

export function DeleteDialog({ draft, onClose }: DraftDialogProps): ReactNode {
  const task = useTask();
  return (
    <Dialog
      title={`Delete “${draft.name}”?`}
      description="It is kept only in this browser, and cannot be brought back. Files that you exported are not affected."
      size="sm"
      onClose={onClose}
      footer={
        <>
          <Button autoFocus onClick={onClose}>
            Cancel
          </Button>
          <Button
            variant="danger"
            busy={task.busy}
            onClick={() => task.run(() => deleteDraft(draft.id).then(onClose))}
          >
            Delete
          </Button>
        </>
      }
    >
      {task.error && <Notice tone="error">{task.error}</Notice>}
    </Dialog>
  );
}
