import { append } from "../../inventory/collections.ts";
import type { Machine, Topology } from "../model.ts";

export interface Zones {
  /** In order of first mention. */
  readonly named: ReadonlyMap<string, readonly Machine[]>;
  /** Hosts that are in some zone, which cannot be known. */
  readonly unknown: readonly Machine[];
  readonly none: readonly Machine[];
}

export function zonesOf({ machines }: Topology): Zones {
  const named = new Map<string, Machine[]>();
  const unknown: Machine[] = [];
  const none: Machine[] = [];
  for (const machine of machines.values()) {
    const { zone } = machine;
    if (!zone) none.push(machine);
    else if (!zone.known || zone.secret) unknown.push(machine);
    else append(named, zone.value, machine);
  }
  return { named, unknown, none };
}
