import { remember } from "../collections.ts";
import { EditError, type OwnedValue } from "../edits.ts";
import type { Definition, Group, Host, Inventory, Listing, Owner, Subject } from "../model.ts";
import { hostOwner } from "../owners.ts";
import { sameValue } from "../same-value.ts";
import type { Value } from "../value.ts";
import { checkName } from "./names.ts";
import type { Step } from "./step.ts";
import { varsFileFor } from "./vars-files.ts";

export function setVariable(step: Step, name: string, values: readonly OwnedValue[]): void {
  const { inventory } = step;
  if (!inventory.definitions.has(name)) checkName("variable", name);
  const inline = new Map<string, Map<string, Value>>();
  const byOwner = new Map(values.map((one) => [`${one.owner.kind} ${one.owner.name}`, one]));
  for (const { owner, value } of byOwner.values()) {
    const subject = inventory.subjectOf(owner);
    if (owner.kind === "host") {
      if (!subject) throw new EditError(`The inventory has no host ${owner.name}.`);
      setHostVariable(step, owner.name, name, value);
    } else if (subject?.kind !== "group" || !setOutsideSection(step, subject, name, value)) {
      if (!subject) checkName("group", owner.name);
      remember(inline, step.homeOf(owner.name), () => new Map()).set(owner.name, value);
    }
  }
  for (const [file, groups] of inline) step.add(step.source(file).addGroupVariables(name, groups));
}

/** False where the variable should be added to the group in the inventory file itself. */
function setOutsideSection(step: Step, group: Group, name: string, value: Value): boolean {
  const { inventory } = step;
  const winner = inventory.lookup(group, name);
  if (winner?.owner.name === group.name) {
    if (!sameValue(winner.value, value)) step.values.set(winner, value);
    return true;
  }
  // An ancestor's group_vars file beats anything in the inventory file.
  const outranked = winner !== undefined && !step.isSource(winner.location.file);
  if (!outranked && !livesInFiles(step, group)) return false;
  step.add(step.varsFile(varsFileFor(step, group)).addVariable(name, value));
  return true;
}

/** The host may be one that the same edit adds. */
export function setHostVariable(step: Step, hostName: string, name: string, value: Value): void {
  const { inventory } = step;
  if (!inventory.definitions.has(name)) checkName("variable", name);
  const host = inventory.hosts.get(hostName);
  const winner = host && inventory.lookup(host, name);
  const own = winner?.owner.kind === "host" ? winner : undefined;
  if (own && sameValue(own.value, value)) return;
  if (own && !step.isSource(own.location.file)) {
    step.values.set(own, value);
    return;
  }
  // On a line, the variables of a host that is named like a group would go to the group.
  const inFile = !host || (!own && (inventory.groups.has(hostName) || livesInFiles(step, host)));
  const listing = inFile ? undefined : listingFor(inventory.listingsOf(host), name);
  if (listing) step.listings.set(listing, hostName, name, { value });
  else step.add(step.varsFile(varsFileFor(step, hostOwner(hostName))).addVariable(name, value));
}

/** The last line that sets the variable, or else the last of those with the most variables. */
function listingFor(listings: readonly Listing[], name: string): Listing | undefined {
  return (
    listings.findLast((listing) => assigns(listing, name)) ??
    listings.toSorted((a, b) => a.assignments.length - b.assignments.length).at(-1)
  );
}

/** Whether most of its own variables are in `group_vars/` or `host_vars/`. */
function livesInFiles(step: Step, subject: Subject): boolean {
  const own = step.inventory.ownDefinitions(subject);
  return own.filter(({ location }) => !step.isSource(location.file)).length * 2 > own.length;
}

export function unsetVariable(step: Step, name: string, owners: readonly Owner[]): void {
  const { inventory } = step;
  const assignments: Definition[] = [];
  for (const subject of new Set(owners.flatMap((owner) => inventory.subjectOf(owner) ?? []))) {
    for (const definition of inventory.ownDefinitions(subject)) {
      if (definition.name !== name) continue;
      if (subject.kind === "host" && step.isSource(definition.location.file)) {
        unsetOnLines(step, subject, definition);
      } else assignments.push(definition);
    }
  }
  step.inEachFile(assignments, (editor, own) => editor.removeAssignments(own));
}

function unsetOnLines(step: Step, host: Host, definition: Definition): void {
  const { name } = definition;
  const listings = step.inventory.listingsOf(host);
  if (isPort(step.inventory, definition) && listings[0])
    step.listings.of(listings[0], host.name).port = null;
  for (const listing of listings) {
    if (assigns(listing, name)) step.listings.of(listing, host.name).unset = new Set([name]);
  }
}

export function renameVariable(step: Step, variable: string, name: string): void {
  const { inventory } = step;
  if (name === variable) return;
  checkName("variable", name);
  const written = (inventory.definitions.get(variable) ?? []).filter(
    (one) => !isPort(inventory, one),
  );
  // The hosts of a range share one assignment.
  const places = new Map(written.map((one) => [`${one.location.from} ${one.location.file}`, one]));
  step.inEachFile(places.values(), (editor, own) => editor.renameAssignments(own, name));
}

/** Whether it comes from `host:port`. */
function isPort(inventory: Inventory, { owner, location }: Definition): boolean {
  return owner.kind === "host" && inventory.hosts.get(owner.name)?.location === location;
}

function assigns({ assignments }: Listing, name: string): boolean {
  return assignments.some((assignment) => assignment.name === name);
}
