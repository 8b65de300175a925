import { groupBy } from "../../inventory/group-by.ts";
import type { Definition, Inventory, Owner } from "../../inventory/model.ts";
import { sameValue } from "../../inventory/same-value.ts";
import { isSecretDefinition } from "../../inventory/secret-variables.ts";
import { listOf } from "../../topology/wording.ts";
import type { SettingChange } from "./model.ts";

/** Whether a variable's value may be shown. A secret's never is. */
type Shows = (variable: string) => boolean;

/** One variable of one host or group. */
export interface OwnChange {
  readonly owner: Owner;
  readonly change: Omit<SettingChange, "where">;
}

const MOST_VALUES = 5;

/** Changed variables and vaulted files, secrets first. Like changes are told once. */
export function collapseSettings(
  before: Inventory,
  after: Inventory,
  changes: readonly OwnChange[],
): SettingChange[] {
  const byVariable = groupBy(
    changes,
    ({ change }) => `${change.kind} ${change.secret} ${change.name}`,
  );
  const settings = [...byVariable.values()].flatMap((all) => {
    const byValue = groupBy(all, ({ change }) => JSON.stringify([change.before, change.after]));
    if (byValue.size <= MOST_VALUES) return Array.from(byValue.values(), together);
    return { ...together(all), before: null, after: null };
  });
  return [...vaultChanges(before, after), ...settings].sort((a, b) => +b.secret - +a.secret);
}

function together(alike: readonly [OwnChange, ...OwnChange[]]): SettingChange {
  return { ...alike[0].change, where: listOf(alike.map(({ owner }) => owner.name)) };
}

export function ownChanges(
  before: Inventory,
  after: Inventory,
  shows: Shows = () => true,
): OwnChange[] {
  const changes: OwnChange[] = [];
  for (const name of new Set([...after.definitions.keys(), ...before.definitions.keys()])) {
    const [old, next] = [ownDefinitions(before, name), ownDefinitions(after, name)];
    for (const [key, { owner }] of new Map([...next, ...old])) {
      const [was, now] = [old.get(key), next.get(key)];
      if (was && now && sameValue(was.value, now.value)) continue;
      const secret = isSecret(before, was) || isSecret(after, now);
      // A host's variables come and go with it, but a secret must not slip in unnoticed.
      const kept =
        owner.kind === "group" || (before.hosts.has(owner.name) && after.hosts.has(owner.name));
      if (!kept && !(secret && now)) continue;
      // As JSON, so that the text "8443" and the number 8443 differ, as they do to an installer.
      const print = (definition?: Definition): string | null =>
        definition && !secret && shows(name) ? JSON.stringify(definition.value) : null;
      const kind = was && now ? "changed" : now ? "set" : "unset";
      changes.push({
        owner,
        change: { name, kind, secret, before: print(was), after: print(now) },
      });
    }
  }
  return changes;
}

/** Each owner's strongest definition of the variable. */
function ownDefinitions(inventory: Inventory, name: string): Map<string, Definition> {
  const keyOf = ({ owner }: Definition): string => `${owner.kind} ${owner.name}`;
  const own = new Map<string, Definition>();
  for (const [key, [first, ...others]] of groupBy(inventory.definitions.get(name) ?? [], keyOf)) {
    const subject = others.length > 0 && inventory.subjectOf(first.owner);
    const strongest =
      subject && inventory.explain(subject, name).find((each) => keyOf(each) === key);
    own.set(key, strongest || first);
  }
  return own;
}

function isSecret(inventory: Inventory, definition: Definition | undefined): boolean {
  return definition !== undefined && isSecretDefinition(inventory, definition);
}

function vaultChanges(before: Inventory, after: Inventory): SettingChange[] {
  const vaults = [...before.unread, ...after.unread].filter(({ reason }) => reason === "vault");
  return [...new Set(vaults.map(({ file }) => file))].flatMap((name) => {
    const [was, now] = [before.files.texts.get(name), after.files.texts.get(name)];
    if (was === now) return [];
    const kind = was === undefined ? "set" : now === undefined ? "unset" : "changed";
    return { name, where: "vaulted file", kind, secret: true, before: null, after: null };
  });
}
