import { summarise } from "../../plan/summary.ts";
import { loadPlan } from "../load-plan.ts";
import { plain, print } from "../output.ts";

export async function run(file: string, options: { readonly release?: string }): Promise<number> {
  const { context } = await loadPlan(file, options);
  print(plain(summarise(context.topology).text));
  return 0;
}
