import { groupBy } from "../../inventory/group-by.ts";
import type { Definition, Inventory, Location } from "../../inventory/model.ts";
import type { Value } from "../../inventory/value.ts";
import type { Command } from "../../topology/command.ts";
import type { Some } from "../outcomes.ts";
import type { Fault } from "../rule.ts";

/** For each variable, the definitions that fall into a trap. `names` spares walking the rest. */
export function suspects(
  inventory: Inventory,
  isSuspect: (definition: Definition) => boolean,
  names: Iterable<string> = inventory.definitions.keys(),
): Some<Definition>[] {
  const found: Some<Definition>[] = [];
  for (const name of names) {
    const [first, ...others] = inventory.definitions.get(name)?.filter(isSuspect) ?? [];
    if (first) found.push([first, ...others]);
  }
  return found;
}

/** Whether no later definition on the same host or group replaces it. */
export function isOwnersLast(inventory: Inventory, definition: Definition): boolean {
  const subject = inventory.subjectOf(definition.owner);
  return subject !== undefined && inventory.lookup(subject, definition.name) === definition;
}

/** The parts of a fault that say where the definitions are. */
export function whereabouts(
  definitions: Some<Definition>,
): Pick<Fault, "subject" | "location" | "hosts" | "groups" | "variables"> {
  const [{ name, location }] = definitions;
  const owners = (kind: string): string[] => [
    ...new Set(
      definitions.filter(({ owner }) => owner.kind === kind).map(({ owner }) => owner.name),
    ),
  ];
  return {
    subject: name,
    location,
    hosts: owners("host"),
    groups: owners("group"),
    variables: [name],
  };
}

/** One definition for each place in the text: the hosts of a range share theirs. */
export function distinctPlaces(definitions: readonly Definition[]): Definition[] {
  return [...new Map(definitions.map((one) => [placeOf(one.location), one])).values()];
}

export function placeOf({ file, from }: Location): string {
  return `${from} ${file}`;
}

/** Tells whether Ansible rejects a line. That is then its one finding. */
export function rejectedLines({ problems }: Inventory): (location: Location) => boolean {
  const key = ({ file, line }: Location): string => `${line} ${file}`;
  const lines = new Set(
    problems.flatMap(({ fatal, location }) => (fatal && location ? key(location) : [])),
  );
  return (location) => lines.has(key(location));
}

/** Gives each definition the value that was meant; none where one of them cannot be told. */
export function setCommands(
  definitions: readonly Definition[],
  meant: (definition: Definition) => Value | undefined,
): Command[] {
  const commands: Command[] = [];
  for (const alike of groupBy(definitions, ({ written }) => written).values()) {
    const value = meant(alike[0]);
    if (value === undefined) return [];
    commands.push({
      type: "set-variable",
      target: alike.map(({ owner }) => owner),
      name: alike[0].name,
      value,
    });
  }
  return commands;
}
