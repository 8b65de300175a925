import { type ReactNode, useState } from "react";
import { ComboBox } from "@/components/ui/combo-box.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { land } from "../moves/perform.ts";
import { nameHosts } from "../moves/plan-move.ts";
import type { Grab } from "../moves/target.ts";
import { useShownBoard } from "../shown-board.ts";

export function ZoneDialog({ grab, onClose }: { grab: Grab; onClose: () => void }): ReactNode {
  const zones = useShownBoard((board) => board.zones);
  const [text, setText] = useState("");
  const zone = text.trim() || null;

  function apply(): void {
    onClose();
    land(grab, { target: { kind: "zone", zone } });
  }

  return (
    <Dialog
      title="Set zone"
      description={`For ${nameHosts(grab.hosts)}.`}
      size="sm"
      onClose={onClose}
      onSubmit={apply}
      footer={
        <DialogButtons onClose={onClose}>
          {zone === null ? "Set no zone" : "Set zone"}
        </DialogButtons>
      }
    >
      <ComboBox
        label="Zone"
        autoFocus
        placeholder="zone-a"
        description="Hosts that can fail together: a rack, a room or a cloud's zone."
        suggestions={zones}
        value={text}
        onChange={setText}
      />
    </Dialog>
  );
}
