import { compareWithBaseline } from "../../plan/deployed/compare.ts";
import { planDns } from "../../plan/handoff/dns.ts";
import { handoffFiles } from "../../plan/handoff/pack.ts";
import { balancerNotes } from "../../plan/handoff/sheets.ts";
import { count, listOf } from "../../topology/wording.ts";
import { loadComparison, planNameOf } from "../load-comparison.ts";
import { loadPlan, requireReadable } from "../load-plan.ts";
import { plain, print, printError } from "../output.ts";
import { writePack } from "../write-pack.ts";

interface Options {
  readonly out: string;
  readonly deployed?: string;
  readonly whole?: boolean;
  readonly release?: string;
}

export async function run(
  file: string,
  { out, deployed, whole, release }: Options,
): Promise<number> {
  const plan = await loadPlan(file, { release });
  requireReadable(plan);
  const comparison = whole ? compareWithBaseline(plan, null) : await loadComparison(plan, deployed);
  const files = handoffFiles(planNameOf(file), comparison);
  writePack(out, files);
  print(
    plain(`Wrote ${count(files.size, "file")} to ${out}:\n  ${[...files.keys()].join("\n  ")}`),
  );

  const { topology } = comparison.transition.target;
  const gaps = planDns(topology).gaps.map(({ name }) => name);
  if (gaps.length > 0) printError(`No full DNS record for ${listOf(gaps)}: dns.csv says why.`);
  for (const note of balancerNotes(topology)) printError(note);
  return 0;
}
