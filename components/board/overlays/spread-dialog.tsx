import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { TextField } from "@/components/ui/text-field.tsx";
import { count } from "@/lib/topology/wording.ts";
import { perform } from "../moves/perform.ts";
import { without } from "../moves/target.ts";
import { useShownBoard } from "../shown-board.ts";
import { AmountField } from "./amount-field.tsx";

const SUGGESTED = [..."abcdefghijkl"].map((letter) => `zone-${letter}`);

export function SpreadDialog({ onClose }: { onClose: () => void }): ReactNode {
  const board = useShownBoard((shown) => shown);
  const [names, setNames] = useState(() => [...board.zones, ...without(SUGGESTED, board.zones)]);
  const [amount, setAmount] = useState(Math.min(Math.max(board.zones.length, 3), SUGGESTED.length));
  const zones = names.slice(0, amount).map((name) => name.trim());

  function spread(): void {
    onClose();
    void perform([{ type: "spread-zones", zones }], `Spread over ${count(amount, "zone")}.`);
  }

  return (
    <Dialog
      title="Spread over zones"
      description="Deals each role's hosts evenly over the zones, in place of the zones they have now."
      onClose={onClose}
      onSubmit={spread}
      footer={<DialogButtons onClose={onClose}>Spread</DialogButtons>}
    >
      <AmountField
        label="Number of zones"
        most={SUGGESTED.length}
        value={amount}
        onChange={setAmount}
      />
      {amount < 3 && <Notice>etcd needs 3 zones to survive the loss of any one.</Notice>}
      <div className="grid grid-cols-3 gap-3">
        {zones.map((zone, index) => (
          <TextField
            // biome-ignore lint/suspicious/noArrayIndexKey: a field is known by its place
            key={index}
            label={`Zone ${index + 1}`}
            isRequired
            error={zones.indexOf(zone) < index ? "Named twice." : null}
            value={names[index]}
            onChange={(name) => setNames(names.with(index, name))}
          />
        ))}
      </div>
    </Dialog>
  );
}
