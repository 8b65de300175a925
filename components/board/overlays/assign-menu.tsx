import { type ReactNode, useMemo } from "react";
import { Menu, MenuItem, MenuSection } from "@/components/ui/menu.tsx";
import { ROLES } from "@/lib/topology/roles.ts";
import { KEYS, ROLE_KEYS } from "../actions/keys.ts";
import { Effects } from "../moves/effects.tsx";
import { land } from "../moves/perform.ts";
import { nameHosts, planMove } from "../moves/plan-move.ts";
import { type Grab, keyOf, type RoleTarget, type Target, titleOf } from "../moves/target.ts";
import { usePreview } from "../moves/use-preview.ts";
import { useShownBoard } from "../shown-board.ts";
import type { LaneView } from "../view/board-view.ts";
import type { GrabMenuProps } from "./host-menu.tsx";

function targetsIn({ role, pools, children }: LaneView): RoleTarget[] {
  const lane: RoleTarget = { kind: "role", role };
  return [
    ...(pools.length > 0 ? pools.map(({ id }) => ({ ...lane, pool: id })) : [lane]),
    ...children.map(({ name }) => ({ ...lane, group: name })),
  ];
}

/** Every drop target, for the keyboard and for touch, with the same previews. */
export function AssignMenu({ grab, anchor, onClose }: GrabMenuProps): ReactNode {
  const board = useShownBoard((shown) => shown);
  const lanes = ROLES.map((role) => board.lanes[role]).filter(({ group }) => group !== null);
  const held = lanes.filter(({ role }) =>
    grab.hosts.some((name) => board.cards.get(name)?.roles.includes(role)),
  );
  return (
    <Menu label="Assign to" anchor={anchor} onClose={onClose} className="min-w-64">
      <MenuSection title={`Assign ${nameHosts(grab.hosts)} to`}>
        {lanes.flatMap(targetsIn).map((target) => (
          <MoveItem
            key={keyOf(target)}
            grab={grab}
            target={target}
            label={titleOf(board, target)}
            shortcut={(target.pool ?? target.group) ? "" : ROLE_KEYS[target.role]}
          />
        ))}
      </MenuSection>
      {held.length > 0 && (
        <MenuSection>
          {held.map(({ role, title }) => (
            <MoveItem
              key={role}
              grab={grab}
              target={{ kind: "leave", role }}
              label={`Take out of ${title}`}
            />
          ))}
          <MoveItem
            grab={grab}
            target={{ kind: "spare" }}
            label="Make spare"
            shortcut={KEYS.spare}
          />
        </MenuSection>
      )}
    </Menu>
  );
}

interface MoveItemProps {
  grab: Grab;
  target: Target;
  label: string;
  shortcut?: string;
}

function MoveItem({ grab, target, label, shortcut }: MoveItemProps): ReactNode {
  const board = useShownBoard((shown) => shown);
  const move = useMemo(() => planMove(board, grab, { target }), [board, grab, target]);
  const preview = usePreview(grab, move, false);
  return (
    <MenuItem
      current={!move}
      isDisabled={!move}
      shortcut={move ? (shortcut ?? "") : undefined}
      aside={<Effects preview={preview} />}
      onAction={() => land(grab, { target })}
    >
      {label}
    </MenuItem>
  );
}
