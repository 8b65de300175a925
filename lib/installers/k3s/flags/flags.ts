import { remember } from "../../../inventory/collections.ts";
import { groupBy } from "../../../inventory/group-by.ts";
import { memoise } from "../../../inventory/memoise.ts";
import type { Definition, Host, Inventory, Subject } from "../../../inventory/model.ts";
import {
  byDefault,
  type Fact,
  known,
  mapFact,
  type Origin,
  unknown,
} from "../../../topology/fact.ts";
import { isCollection } from "../dialect.ts";
import { clusterOf, isServer, membersOfCluster } from "../groups.ts";
import { isSettled, MAYBE } from "./expand.ts";
import { type Form, type Kind, type Source, sourceOf } from "./source.ts";

interface FlagDefinition extends Definition {
  /** The variable that holds the flag. */
  readonly holder?: string;
}

export function holderBehind(origin: Origin | undefined): string | undefined {
  const definition: FlagDefinition | null | undefined = origin?.definition;
  return definition?.holder;
}

/**
 * A flag as a fact's origin. It passes for a variable, so that a fix or a field changes that flag
 * alone, through `writeOption`, and not the whole text that holds it.
 */
function originOf(source: Source, flag: string, value = "", secret = source.secret): Origin {
  const written = secret || !isSettled(value) ? "" : value;
  const { name: holder, owner, location, syntax, within } = source.definition;
  const definition = {
    name: flag,
    value: written,
    owner,
    location,
    written,
    syntax,
    within,
    holder,
  };
  return { variable: flag, definition, secret };
}

/** What k3s is started with on a host. The command line outranks the file, and adds to its lists. */
export class Flags {
  /** Weakest first. */
  readonly sources: readonly Source[];

  constructor(sources: readonly Source[]) {
    this.sources = sources;
  }

  /** Whether it is certain to be given, even with a value that cannot be known. */
  has(flag: string): boolean {
    return this.sources.some(({ entries }) =>
      entries.some((entry) => entry.flag === flag && entry.value !== MAYBE),
    );
  }

  /** The values that are known, whatever others there may be. */
  stated(flag: string): string[] {
    return this.sources.flatMap((source) => valuesOf(source, flag)).filter(isSettled);
  }

  list(flag: string): Fact<readonly string[]> {
    let values: string[] = [];
    let last: Source | undefined;
    let secret = false;
    for (const source of this.sources) {
      const own = valuesOf(source, flag);
      if (source.open || !own.every(isSettled))
        return unknown(source.reason, originOf(source, flag));
      if (own.length === 0) continue;
      values = values.concat(own);
      last = source;
      secret ||= source.secret;
    }
    return last
      ? known(values, originOf(last, flag, values.join(","), secret))
      : byDefault([], flag);
  }

  text(flag: string, fallback: string): Fact<string> {
    return mapFact(this.list(flag), (values) => values.at(-1) ?? fallback);
  }

  isOn(flag: string): Fact<boolean> {
    return mapFact(this.text(flag, "false"), (value) => /^(?:1|t|true)$/i.test(value));
  }
}

export function valuesOf({ entries }: Source, flag: string): string[] {
  const values: string[] = [];
  for (const entry of entries) if (entry.flag === flag) values.push(entry.value);
  return values;
}

/** A group stands for a server, since the cluster's settings are read from one. */
export function kindOf(inventory: Inventory, subject: Subject): Kind {
  return subject.kind === "group" || isServer(inventory, subject) ? "server" : "agent";
}

/** Only today's playbooks write a configuration file. */
export function formsOf(inventory: Inventory): readonly Form[] {
  return isCollection(inventory) ? ["config", "args"] : ["args"];
}

type ByLastSource = Map<Source | undefined, Flags>;
const shared = memoise<Inventory, Map<Source | undefined, ByLastSource>>(() => new Map());

const answered = memoise(
  (_: Inventory): Record<Kind, Map<Subject, Flags>> => ({ server: new Map(), agent: new Map() }),
);

/** Hosts with the same flags share one object. */
export function flagsOf(
  inventory: Inventory,
  subject: Subject,
  kind = kindOf(inventory, subject),
): Flags {
  return remember(answered(inventory)[kind], subject, () => readFlags(inventory, subject, kind));
}

function readFlags(inventory: Inventory, subject: Subject, kind: Kind): Flags {
  const sources = formsOf(inventory).flatMap(
    (form) => sourceOf(inventory, subject, kind, form) ?? [],
  );
  const alike = remember(shared(inventory), sources[0], (): ByLastSource => new Map());
  return remember(alike, sources[1], () => new Flags(sources));
}

export function clusterFlags(inventory: Inventory): Flags {
  return flagsOf(inventory, clusterOf(inventory).subject);
}

/** The cluster's hosts by what k3s is started with. */
export const hostsByFlags = memoise(
  (inventory: Inventory): ReadonlyMap<Flags, readonly Host[]> =>
    groupBy(membersOfCluster(inventory), (host) => flagsOf(inventory, host)),
);

/** Each text of flags that a host of the cluster gets, with those hosts' names. */
export const sourcesInUse = memoise((inventory: Inventory): ReadonlyMap<Source, string[]> => {
  const users = new Map<Source, string[]>();
  for (const host of membersOfCluster(inventory)) {
    for (const source of flagsOf(inventory, host).sources) {
      remember(users, source, (): string[] => []).push(host.name);
    }
  }
  return users;
});
