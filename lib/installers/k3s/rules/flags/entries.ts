import { groupBy } from "../../../../inventory/group-by.ts";
import type { Inventory } from "../../../../inventory/model.ts";
import type { Some } from "../../../../rules/outcomes.ts";
import type { Fault } from "../../../../rules/rule.ts";
import { MAYBE } from "../../flags/expand.ts";
import { sourcesInUse } from "../../flags/flags.ts";
import type { Entry, Source } from "../../flags/source.ts";
import { within } from "./fixes.ts";

/** One cause, with every text that has it. */
export interface Offence {
  readonly entry: Entry;
  readonly source: Source;
  readonly sources: readonly Source[];
  readonly place: Pick<Fault, "subject" | "origin" | "hosts" | "groups">;
}

/** Gathers the flags in use to which `causeOf` gives a cause. That is shown, so holds no secret. */
export function offences(
  inventory: Inventory,
  causeOf: (entry: Entry, source: Source) => string | false | null,
): Offence[] {
  const users = sourcesInUse(inventory);
  const found: { cause: string; entry: Entry; source: Source }[] = [];
  for (const source of users.keys()) {
    for (const entry of source.entries) {
      const cause = entry.value !== MAYBE && causeOf(entry, source);
      if (cause) found.push({ cause, entry, source });
    }
  }
  const gather = (alike: Some<(typeof found)[number]>): Offence => {
    const [{ cause, entry, source }] = alike;
    const sources = [...new Set(alike.map((one) => one.source))];
    return { entry, source, sources, place: { subject: cause, ...within(sources, users) } };
  };
  return Array.from(groupBy(found, ({ cause }) => cause).values(), gather);
}
