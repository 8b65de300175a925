import { clsx } from "clsx";
import { MapPin, MapPinOff, MapPinPlus } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { usePlan } from "@/components/editor/hooks.ts";
import { PowerButton } from "@/components/outages/power-button.tsx";
import { groupBy } from "@/lib/inventory/group-by.ts";
import { ROLES } from "@/lib/topology/roles.ts";
import { count } from "@/lib/topology/wording.ts";
import { DropHint } from "../drag/drop-hint.tsx";
import { useDropArea } from "../drag/use-drop-area.ts";
import { HostList } from "../list/host-list.tsx";
import type { Target } from "../moves/target.ts";
import { useShownBoard } from "../shown-board.ts";
import type { Card } from "../view/board-view.ts";
import { Area } from "./area.tsx";
import { LaneTitle } from "./lane-title.tsx";

const NEW_ZONE: Target = { kind: "new-zone" };
const NO_CARDS: readonly Card[] = [];

function rank({ roles: [role] }: Card): number {
  return role ? ROLES.indexOf(role) : ROLES.length;
}

export function ZoneColumns(): ReactNode {
  const cards = useShownBoard((board) => board.cards);
  const zones = useShownBoard((board) => board.zones);
  const { readOnly } = usePlan();
  const byZone = useMemo(() => {
    const sorted = [...cards.values()].sort((a, b) => rank(a) - rank(b));
    return groupBy(sorted, ({ zone }) => zone);
  }, [cards]);
  return (
    <div className="flex h-full min-h-64 gap-2">
      {[null, ...zones].map((zone) => (
        <Zone key={JSON.stringify(zone)} zone={zone} cards={byZone.get(zone) ?? NO_CARDS} />
      ))}
      {!readOnly && <NewZone />}
    </div>
  );
}

function Zone({ zone, cards }: { zone: string | null; cards: readonly Card[] }): ReactNode {
  const target = useMemo((): Target => ({ kind: "zone", zone }), [zone]);
  const hosts = useMemo(() => cards.map(({ name }) => name), [cards]);
  const label = zone === null ? "No zone" : `Zone ${zone}`;
  return (
    <Area
      label={label}
      target={target}
      className={clsx("shrink-0", hosts.length > 0 ? "grow basis-48" : "basis-32")}
    >
      <header className="shrink-0 py-1 pr-1.5 pl-2.5">
        <LaneTitle icon={zone === null ? MapPinOff : MapPin} title={zone ?? label} hosts={hosts}>
          {zone !== null && <PowerButton kind="zones" name={zone} className="ml-auto" />}
        </LaneTitle>
        <DropHint target={target}>{tallyRoles(cards)}</DropHint>
      </header>
      <HostList label={label} target={target} hosts={hosts}>
        No hosts
      </HostList>
    </Area>
  );
}

function tallyRoles(cards: readonly Card[]): string {
  return ROLES.flatMap((role) => {
    const { length } = cards.filter(({ roles }) => roles.includes(role));
    const plural = role === "master" || role === "node" ? `${role}s` : role;
    return length > 0 ? [count(length, role, plural)] : [];
  }).join(", ");
}

function NewZone(): ReactNode {
  return (
    <section
      aria-label="New zone"
      className="flex w-32 shrink-0 flex-col items-center justify-center gap-2 rounded-lg border border-dashed border-line-strong p-3 text-center text-xs text-faint data-over:border-accent data-over:bg-accent-soft"
      {...useDropArea(NEW_ZONE)}
    >
      <MapPinPlus />
      Drop hosts here to start a zone
    </section>
  );
}
