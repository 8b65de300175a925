import type { QueryScope } from "@/components/editor/worker/queries.ts";
import { linesOf } from "@/lib/inventory/lines.ts";
import { memoise } from "@/lib/inventory/memoise.ts";
import type { Plan } from "@/lib/plan/plan.ts";
import { maskFiles, maskSides } from "@/lib/plan/redact/mask.ts";
import type { Sides } from "@/lib/plan/sync/conflict.ts";

const masked = memoise((plan: Plan) => maskFiles(plan.inventory));

/** With its secrets masked. */
export function lineText({ plan }: QueryScope, file: string, line: number): string {
  return linesOf(masked(plan).texts.get(file) ?? "")[line - 1]?.[0].trim() ?? "";
}

export function maskedSides({ plan }: QueryScope, sides: readonly Sides[]): Sides[] {
  return maskSides(plan.files, sides);
}
