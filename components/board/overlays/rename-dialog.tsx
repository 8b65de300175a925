import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { TextField } from "@/components/ui/text-field.tsx";
import { perform } from "../moves/perform.ts";
import { useShownBoard } from "../shown-board.ts";

export function RenameDialog({ host, onClose }: { host: string; onClose: () => void }): ReactNode {
  const cards = useShownBoard((board) => board.cards);
  const [text, setText] = useState(host);
  const [busy, setBusy] = useState(false);
  const name = text.trim();
  const taken = !busy && name !== host && cards.has(name);

  async function rename(): Promise<void> {
    setBusy(true);
    const done = `Renamed ${host} to ${name}.`;
    if (name === host || (await perform([{ type: "rename", host, name }], done))) onClose();
    else setBusy(false);
  }

  return (
    <Dialog
      title="Rename host"
      size="sm"
      onClose={onClose}
      onSubmit={rename}
      footer={
        <DialogButtons onClose={onClose} disabled={busy || name === ""}>
          Rename
        </DialogButtons>
      }
    >
      <TextField
        label="Name"
        autoFocus
        mono
        description="Every group that lists the host follows, and so do its host_vars."
        error={taken ? `The plan already has a host ${name}.` : null}
        value={text}
        onChange={setText}
        onFocus={({ target }) => (target as HTMLInputElement).select()}
      />
    </Dialog>
  );
}
