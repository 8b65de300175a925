import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog.tsx";
import { Kbd } from "@/components/ui/kbd.tsx";
import { ROLES } from "@/lib/topology/roles.ts";
import { KEYS, ROLE_KEYS } from "../actions/keys.ts";
import { useShownBoard } from "../shown-board.ts";

type Row = readonly [meaning: string, ...keys: string[]];

const MOVING: Row[] = [
  ["Go to a card, or the next lane", "↑", "↓", "←", "→"],
  ["Select or deselect", "Space"],
  ["Select a run", "Shift+↑", "Shift+↓"],
  ["Select the whole lane", "Ctrl+A"],
  ["Select none", "Esc"],
  ["Filter", "/"],
];

const HOSTS: Row[] = [
  ["Open the menu", KEYS.menu],
  ["Inspect", KEYS.inspect],
  ["Containerized on or off", KEYS.containerized],
  ["Set zone", KEYS.zone],
  ["Simulate an outage", KEYS.power],
  ["Add more like this", KEYS.moreLike],
  ["Rename", KEYS.rename],
  ["Remove from the plan", KEYS.remove],
];

export function ShortcutsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const lanes = useShownBoard((board) => board.lanes);
  const open = ROLES.filter((role) => lanes[role].group !== null);
  const roles: Row[] = [
    ["Assign to…", KEYS.assign],
    ...open.map((role): Row => [`Add to ${lanes[role].title}`, ROLE_KEYS[role]]),
    ["Move there instead", "Shift+letter"],
    ["Take out of this lane", KEYS.leave],
    ["Make spare", KEYS.spare],
    ["Reorder", KEYS.earlier, KEYS.later],
    ["Make first", KEYS.first],
  ];
  return (
    <Dialog
      title="Board shortcuts"
      description="Keys act on the card that has the focus or, if it is selected, on the whole selection."
      size="lg"
      onClose={onClose}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div tabIndex={0} className="gap-x-10 sm:columns-2">
        <Part title="Roles" rows={roles} />
        <Part title="Getting around" rows={MOVING} />
        <Part title="Hosts" rows={HOSTS} />
      </div>
    </Dialog>
  );
}

function Part({ title, rows }: { title: string; rows: readonly Row[] }): ReactNode {
  return (
    <section className="break-inside-avoid pb-3">
      <h3 className="eyebrow pb-1">{title}</h3>
      <dl>
        {rows.map(([meaning, ...keys]) => (
          <div key={meaning} className="flex h-7 items-center justify-between">
            <dt>{meaning}</dt>
            <dd className="flex gap-1">
              {keys.map((key) => (
                <Kbd key={key}>{key}</Kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
