import { convertPlan, targetsFor } from "@/lib/plan/convert/convert.ts";
import { openPlan, singleFile } from "@/lib/plan/plan.ts";
import { makeInventory } from "../inventory.ts";
import type { Measurement } from "../measurement.ts";
import { type Scalable, scaling } from "../scaling.ts";

/** From the source's text to the checked plan and its report. */
function converting(to: string): Scalable {
  return (size) => {
    const text = makeInventory(size, "ini");
    let run = 0;
    // The user differs, since the YAML of an earlier run would not be parsed again.
    return () => convertPlan(openPlan(singleFile(text.replace("=root", `=user${run++}`))), to);
  };
}

export async function* measure(): AsyncIterable<Measurement> {
  for (const { id, title } of await targetsFor(openPlan(singleFile(makeInventory(8, "ini"))))) {
    yield* scaling({ [`Convert to ${title}`]: converting(id) });
  }
}
