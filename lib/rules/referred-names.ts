import type { Inventory } from "../inventory/model.ts";
import { namesIn } from "../inventory/template.ts";

/** A variable that another's template uses is the inventory's own. */
export function referredNames({ definitions }: Inventory): ReadonlySet<string> {
  return new Set([...definitions.values()].flat().flatMap(({ value }) => namesIn(value)));
}
