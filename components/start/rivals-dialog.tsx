import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { RadioGroup } from "@/components/ui/radio-group.tsx";

interface RivalsDialogProps {
  /** The likeliest first. */
  entries: readonly string[];
  onChoose: (entry: string) => void;
  onClose: () => void;
}

export function RivalsDialog({ entries, onChoose, onClose }: RivalsDialogProps): ReactNode {
  const [position, setPosition] = useState("0");
  const options = entries.map((entry, index) => ({
    id: String(index),
    label: entry || "Everything",
    description:
      entry === "" || entries.some((other) => other.startsWith(`${entry}/`))
        ? "Its files together, as Ansible reads a folder"
        : undefined,
  }));
  return (
    <Dialog
      title="Which inventory?"
      description="There are several here. Each opens with the group_vars and host_vars beside it."
      onClose={onClose}
      onSubmit={() => onChoose(entries[Number(position)] ?? "")}
      footer={<DialogButtons onClose={onClose}>Open</DialogButtons>}
    >
      <RadioGroup
        label="Inventory"
        hideLabel
        options={options}
        value={position}
        onChange={setPosition}
        className="wrap-anywhere"
      />
    </Dialog>
  );
}
