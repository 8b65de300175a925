import { toJson } from "../../inventory/long-integer.ts";
import type { Definition } from "../../inventory/model.ts";
import { maskVariable } from "../../inventory/secret-variables.ts";
import type { Value } from "../../inventory/value.ts";
import { requireHost } from "../../plan/hosts.ts";
import { loadPlan } from "../load-plan.ts";
import { colors, plain, print, printError, printJson } from "../output.ts";
import { placeOf } from "../report/place.ts";

interface Options {
  readonly reveal?: boolean;
  readonly format: "text" | "json";
}

interface Explained {
  readonly variable: string;
  /** The winner, then each that it overrides. */
  readonly definitions: readonly Shown[];
}

interface Shown {
  readonly value: Value;
  readonly owner: Definition["owner"];
  readonly file: string;
  readonly line: number;
}

export async function run(
  file: string,
  name: string,
  only: string | undefined,
  options: Options,
): Promise<number> {
  const plan = await loadPlan(file);
  const host = requireHost(plan, name);
  const show = ({ name, value, owner, location }: Definition): Shown => ({
    value: options.reveal ? value : maskVariable(plan.inventory, name, value),
    owner,
    file: plan.pathOf(location.file),
    line: location.line,
  });
  const explained = (only ? [only] : [...plan.inventory.variablesOf(host).keys()].sort()).map(
    (variable) => ({ variable, definitions: plan.inventory.explain(host, variable).map(show) }),
  );
  if (only && explained[0]?.definitions.length === 0) {
    printError(`${only} is not set for ${name}.`);
    return 1;
  }
  if (options.format === "json") printJson(explained);
  else print(explained.map(describe).join("\n"));
  return 0;
}

function describe({ variable, definitions }: Explained): string {
  const lines = definitions.map(({ value, owner, file, line }, rank) => {
    const text = plain(`${toJson(value)}  ${placeOf(file, line)} (${owner.kind} ${owner.name})`);
    return rank === 0 ? `  = ${text}` : colors.dim(`  overrides ${text}`);
  });
  return [colors.bold(plain(variable)), ...lines].join("\n");
}
