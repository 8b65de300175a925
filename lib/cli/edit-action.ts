import { expandHostPattern } from "../inventory/host-pattern.ts";
import { hostOwner } from "../inventory/owners.ts";
import { readTypedValue } from "../plan/typed-value.ts";
import type { Command, CommandOf } from "../topology/command.ts";
import { ROLES, type Role } from "../topology/roles.ts";
import { listOf } from "../topology/wording.ts";
import { CliError } from "./cli-error.ts";

export interface ActionOptions {
  readonly pool?: string;
  readonly inherited?: CommandOf<"unassign">["inherited"];
}

const USAGES = new Map([
  ["assign", ["ROLE"]],
  ["unassign", ["ROLE"]],
  ["remove", []],
  ["rename", ["NAME"]],
  ["set", ["KEY", "VALUE"]],
  ["unset", ["KEY"]],
]);

/** The Command that `slipway edit FILE ACTION HOST WORDS…` stands for. */
export function actionCommand(
  action: string,
  host: string,
  words: readonly string[],
  options: ActionOptions,
): Command {
  const wanted = USAGES.get(action);
  if (!wanted)
    throw new CliError(`The action is ${listOf([...USAGES.keys()], USAGES.size, "or")}.`);
  if (words.length !== wanted.length) {
    throw new CliError(`Usage: slipway edit FILE ${[action, "HOST", ...wanted].join(" ")}`);
  }
  const [first = "", second = ""] = words;
  const hosts = expand(host);
  switch (action) {
    case "assign":
      return { type: "assign", hosts, role: toRole(first), pool: options.pool };
    case "unassign":
      return { type: "unassign", hosts, role: toRole(first), inherited: options.inherited };
    case "remove":
      return { type: "remove", hosts };
    case "rename":
      return { type: "rename", host, name: first };
    case "set":
      return {
        type: "set-variable",
        target: hosts.map(hostOwner),
        name: first,
        value: readTypedValue(second),
      };
    default:
      return { type: "unset-variable", target: hosts.map(hostOwner), name: first };
  }
}

function expand(pattern: string): string[] {
  const expansion = expandHostPattern(pattern);
  if ("error" in expansion) throw new CliError(expansion.error);
  if (expansion.names.length === 0) throw new CliError(`The range in ${pattern} holds no host.`);
  if (expansion.port !== null) {
    throw new CliError("Give the host without its port, and then set its ansible_port.");
  }
  return expansion.names;
}

function toRole(word: string): Role {
  const role = ROLES.find((one) => word === one || word === `${one}s`);
  if (!role) throw new CliError(`ROLE is ${listOf(ROLES, ROLES.length, "or")}, not ${word}.`);
  return role;
}
