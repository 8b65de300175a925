import type { InventoryBuilder } from "./builder.ts";
import { remember } from "./collections.ts";
import type {
  Definition,
  Host,
  Inventory,
  Listing,
  Location,
  Owner,
  PlanFiles,
  Resolved,
  Subject,
} from "./model.ts";
import { type GroupNode, type HostNode, reach } from "./nodes.ts";
import { Resolver } from "./resolver.ts";
import { Scopes } from "./scope.ts";
import type { VarsFiles } from "./vars-files.ts";

/** A host with more variables of its own than this gets an index. */
const SHORT_LIST = 32;

/** Answers questions about what was read. Every answer that costs a walk is kept. */
export class ReadInventory implements Inventory {
  readonly files: PlanFiles;
  readonly hosts: ReadonlyMap<string, HostNode>;
  readonly groups: ReadonlyMap<string, GroupNode>;
  readonly definitions: Inventory["definitions"];
  readonly templated: Inventory["templated"];
  readonly problems: Inventory["problems"];
  readonly rejected: boolean;
  readonly unread: Inventory["unread"];
  readonly listings: Inventory["listings"];
  private readonly formats: InventoryBuilder["formats"];
  private readonly varsFiles: VarsFiles;
  private readonly vaults: ReadonlySet<string>;
  private readonly scopes: Scopes;
  private readonly resolver = new Resolver(this);
  private readonly memberLists = new Map<string, readonly Host[]>();
  private readonly paths = new Map<string, ReadonlyMap<GroupNode, readonly string[]>>();
  private readonly indexes = new Map<HostNode, ReadonlyMap<string, Definition>>();

  constructor(files: PlanFiles, built: InventoryBuilder, varsFiles: VarsFiles) {
    this.files = files;
    this.hosts = built.hosts;
    this.groups = built.graph.groups;
    this.definitions = built.definitions;
    this.templated = built.templated;
    this.problems = built.problems;
    this.rejected = built.problems.some(({ fatal }) => fatal);
    this.unread = built.unread;
    this.listings = built.listings;
    this.formats = built.formats;
    this.varsFiles = varsFiles;
    this.vaults = new Set(
      built.unread.filter(({ reason }) => reason === "vault").map(({ file }) => file),
    );
    this.scopes = new Scopes(files.sources, varsFiles);
  }

  subjectOf({ kind, name }: Owner): Subject | undefined {
    return kind === "host" ? this.hosts.get(name) : this.groups.get(name);
  }

  formatOf(file: string): "ini" | "yaml" {
    return this.formats.get(file) ?? "yaml";
  }

  members(name: string): readonly Host[] {
    return remember(this.memberLists, name, () => {
      const group = this.groups.get(name);
      if (!group || group.children.length + group.joiners.length === 0) return group?.hosts ?? [];
      const members = new Set<Host>();
      for (const { hosts } of reach([group, ...group.joiners], "children"))
        for (const host of hosts) members.add(host);
      return [...members];
    });
  }

  pathTo(host: Host, group: string): readonly string[] | null {
    const paths = this.paths.get(group) ?? remember(this.paths, group, () => this.pathsFrom(group));
    let shortest: readonly string[] | null = null;
    for (const direct of nodeOf(host).groups) {
      const path = paths.get(direct);
      if (path && (!shortest || path.length < shortest.length)) shortest = path;
    }
    return shortest;
  }

  mention(host: Host, group: string): Location | null {
    return this.groups.get(group)?.listed.get(host) ?? null;
  }

  lookup(subject: Subject, variable: string): Definition | undefined {
    if (!this.definitions.has(variable)) return undefined;
    const node = nodeOf(subject);
    const own = node.kind === "host" ? this.ownWinner(node, variable) : undefined;
    return own ?? this.scopes.of(node).lookup(variable);
  }

  resolve(subject: Subject, variable: string): Resolved | undefined {
    const definition = this.lookup(subject, variable);
    if (!definition) return undefined;
    return (
      this.resolver.constant(definition) ??
      this.resolver.evaluate(subject, this.scopes.of(nodeOf(subject)), definition)
    );
  }

  explain(subject: Subject, variable: string): readonly Definition[] {
    const node = nodeOf(subject);
    const own =
      node.kind === "host" ? node.definitions.filter(({ name }) => name === variable) : [];
    return [...this.scopes.of(node).definitions(variable), ...own].reverse();
  }

  variablesOf(subject: Subject): ReadonlyMap<string, Definition> {
    const node = nodeOf(subject);
    const winners = new Map<string, Definition>();
    const add = (definition: Definition): unknown => winners.set(definition.name, definition);
    for (const layer of this.scopes.of(node).layers)
      for (const same of layer.values()) same.forEach(add);
    if (node.kind === "host") node.definitions.forEach(add);
    return winners;
  }

  hostsUsing(definition: Definition): readonly Host[] {
    const { kind, name } = definition.owner;
    const host = this.hosts.get(name);
    const candidates = kind === "group" ? this.members(name) : host ? [host] : [];
    return candidates.filter((candidate) => this.lookup(candidate, definition.name) === definition);
  }

  vaultFor(subject: Subject): string | null {
    if (this.vaults.size === 0) return null;
    const owners = [subject, ...this.scopes.of(nodeOf(subject)).groups];
    const files = [...owners.flatMap((owner) => this.varsFilesOf(owner)), ...this.files.sources];
    return files.find((file) => this.vaults.has(file)) ?? null;
  }

  listingsOf(host: Host): readonly Listing[] {
    return nodeOf(host).listings;
  }

  ownDefinitions(subject: Subject): readonly Definition[] {
    return nodeOf(subject).definitions;
  }

  varsFilesOf(owner: Owner): readonly string[] {
    return this.varsFiles.of(owner);
  }

  private ownWinner(host: HostNode, variable: string): Definition | undefined {
    const { definitions } = host;
    if (definitions.length > SHORT_LIST) {
      const index = remember(
        this.indexes,
        host,
        () => new Map(definitions.map((own) => [own.name, own])),
      );
      return index.get(variable);
    }
    for (let index = definitions.length - 1; index >= 0; index--) {
      if (definitions[index]?.name === variable) return definitions[index];
    }
    return undefined;
  }

  private pathsFrom(name: string): ReadonlyMap<GroupNode, readonly string[]> {
    const top = this.groups.get(name);
    const paths = new Map(top ? [[top, [name]]] : []);
    for (const [group, path] of paths) {
      for (const child of group.children)
        if (!paths.has(child)) paths.set(child, [...path, child.name]);
    }
    return paths;
  }
}

/** Hosts and groups are only ever made by the builder. */
function nodeOf(subject: Host): HostNode;
function nodeOf(subject: Subject): HostNode | GroupNode;
function nodeOf(subject: Subject): HostNode | GroupNode {
  return subject as HostNode | GroupNode;
}
