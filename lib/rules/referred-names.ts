import type { Inventory } from "../inventory/model.ts";
import { namesIn } from "../inventory/template.ts";

/** A variable that another's template uses is the inventory's own. */
export function referredNames({ templated }: Inventory): ReadonlySet<string> {
  return new Set([...templated.values()].flat().flatMap(({ value }) => namesIn(value)));
}
