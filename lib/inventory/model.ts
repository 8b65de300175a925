import type { Value } from "./value.ts";

/** A plan's files. Bytes that are not UTF-8 are kept as lone surrogates, as Ansible keeps them. */
export interface PlanFiles {
  /** The inventory sources, in the order that Ansible reads them. The first is the entry file. */
  readonly sources: readonly string[];
  /** Every file by its relative POSIX path: sources, `group_vars/`, `host_vars/` and attachments. */
  readonly texts: ReadonlyMap<string, string>;
}

export interface Location {
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
  /** UTF-16 offsets into the file's text, line endings included. */
  readonly from: number;
  readonly to: number;
}

export interface Owner {
  readonly kind: "host" | "group";
  readonly name: string;
}

/** One place where a variable is given a value. */
export interface Definition {
  readonly name: string;
  readonly value: Value;
  readonly owner: Owner;
  /** The whole assignment, name and value. */
  readonly location: Location;
  /** The value as it is spelt in the file: `3.10` where `value` is 3.1. */
  readonly written: string;
  readonly syntax: "ini-host" | "ini-vars" | "yaml";
  /** In YAML, the keys that lead to it: through an alias, one location can have several owners. */
  readonly within?: readonly string[];
}

/** A variable as the text states it, before it belongs to anyone. */
export type Assignment = Omit<Definition, "owner">;

/** One host line of an INI file, or one key under `hosts:`. A range names several hosts. */
export interface Listing {
  readonly group: string;
  /** Unquoted, with its ranges and port. */
  readonly pattern: string;
  /** In INI the whole line; in YAML the key. */
  readonly location: Location;
  readonly assignments: readonly Assignment[];
}

export interface Host {
  readonly kind: "host";
  readonly name: string;
  /** The groups that list this host directly. */
  readonly groups: readonly Group[];
  /** Its first mention. */
  readonly location: Location;
}

export interface Group {
  readonly kind: "group";
  readonly name: string;
  /** Direct members, in order. */
  readonly hosts: readonly Host[];
  readonly children: readonly Group[];
  readonly parents: readonly Group[];
  /** Its first declaration; null for an implicit `all` or `ungrouped`. */
  readonly location: Location | null;
}

/** A group that a playbook fills with `group_by`, from the hosts that the files put in others. */
export interface RuntimeGroup {
  readonly name: string;
  readonly from: readonly string[];
}

/** Whose variables are read. A group stands for a host that is in it and sets nothing itself. */
export type Subject = Host | Group;

/** Something in the text that Ansible rejects, or reads otherwise than it seems. */
export interface ReadProblem {
  readonly code: string;
  /** Ansible refuses the inventory because of it. */
  readonly fatal: boolean;
  /** Never quotes a value or a line, which may hold a secret. */
  readonly message: string;
  readonly file: string;
  /** Null where Ansible names no line, as for a cycle of groups. */
  readonly location: Location | null;
  /** The groups, hosts and variables concerned, where the problem has any. */
  readonly groups?: readonly string[];
  readonly hosts?: readonly string[];
  readonly variables?: readonly string[];
}

/** A file that is kept but whose content cannot be known. */
export interface UnreadFile {
  readonly file: string;
  readonly reason: "vault" | "dynamic";
}

/** A variable's winning definition, with plain `{{ }}` references followed. */
export type Resolved = {
  readonly definition: Definition;
  /** Its name, or one that it refers to, marks it secret, or it is vaulted. */
  readonly secret: boolean;
} & (
  | { readonly known: true; readonly value: Value }
  | { readonly known: false; readonly reason: string }
);

export interface Inventory {
  readonly files: PlanFiles;
  /** In order of first mention. */
  readonly hosts: ReadonlyMap<string, Host>;
  /** Always holds `all` and `ungrouped`. */
  readonly groups: ReadonlyMap<string, Group>;
  /** Every definition by variable name, overridden ones too. Cheaper than asking each host. */
  readonly definitions: ReadonlyMap<string, readonly Definition[]>;
  /** The few of them that hold a template. */
  readonly templated: ReadonlyMap<string, readonly Definition[]>;
  readonly problems: readonly ReadProblem[];
  /** One of the problems is fatal, so hosts and variables may be missing. */
  readonly rejected: boolean;
  readonly unread: readonly UnreadFile[];
  /** Every host line, in the order that Ansible reads them. */
  readonly listings: readonly Listing[];

  subjectOf(owner: Owner): Subject | undefined;
  formatOf(file: string): "ini" | "yaml";
  /** Ansible's `groups[name]`: direct and inherited members in its order; none for an absent group. */
  members(group: string): readonly Host[];
  /** The groups from `group` down to the one that lists the host; null unless the files put it there. */
  pathTo(host: Host, group: string): readonly string[] | null;
  /** Where the group lists the host directly. */
  mention(host: Host, group: string): Location | null;
  lookup(subject: Subject, variable: string): Definition | undefined;
  resolve(subject: Subject, variable: string): Resolved | undefined;
  /** The winning definition, then each that it overrides. */
  explain(subject: Subject, variable: string): readonly Definition[];
  /** Every winning definition. Builds a map on each call: not for loops over all hosts. */
  variablesOf(subject: Subject): ReadonlyMap<string, Definition>;
  /** The hosts for which this definition wins. */
  hostsUsing(definition: Definition): readonly Host[];
  /** An encrypted file that may set any variable for it: then none can be called missing. */
  vaultFor(subject: Subject): string | null;
  /** The lines that name the host, in order. */
  listingsOf(host: Host): readonly Listing[];
  /** What is set on this very host or group, weakest first. */
  ownDefinitions(subject: Subject): readonly Definition[];
  /** The files in `group_vars/` or `host_vars/` that Ansible reads for this name, weakest first. */
  varsFilesOf(owner: Owner): readonly string[];
}

/** The input is past a documented limit of size or nesting. The message names the limit. */
export class LimitError extends Error {}
