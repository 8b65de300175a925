import { append } from "./collections.ts";
import type { InventorySink } from "./format.ts";
import { GroupGraph } from "./group-graph.ts";
import { expandHostPattern } from "./host-pattern.ts";
import { LIMITS, refuse } from "./limits.ts";
import type {
  Assignment,
  Definition,
  Listing,
  Location,
  Owner,
  ReadProblem,
  UnreadFile,
} from "./model.ts";
import type { GroupNode, HostNode } from "./nodes.ts";
import { hostOwner } from "./owners.ts";
import { pythonInt } from "./python/text.ts";
import { isTemplate, namesIn } from "./template.ts";

/** Collects what the readers find, with the effects that it has in Ansible's InventoryData. */
export class InventoryBuilder implements InventorySink {
  readonly graph = new GroupGraph();
  readonly hosts = new Map<string, HostNode>();
  readonly definitions = new Map<string, Definition[]>();
  readonly templated = new Map<string, Definition[]>();
  readonly listings: Listing[] = [];
  readonly problems: ReadProblem[] = [];
  readonly unread: UnreadFile[] = [];
  readonly formats = new Map<string, "ini" | "yaml">();
  private readonly used = { characters: 0, mentions: 0, definitions: 0 };

  hasGroup(name: string): boolean {
    return this.graph.groups.has(name);
  }

  addGroup(name: string, location: Location | null): void {
    this.graph.add(name, location);
  }

  addChild(group: string, child: string, location: Location): void {
    if (this.graph.link(this.graph.add(group), this.graph.add(child))) return;
    const message = `Making ${child} a child of ${group} puts the group inside itself.`;
    this.reject(location, { code: "group-cycle", message, groups: [child, group] });
  }

  addListing(listing: Listing): void {
    const expansion = expandHostPattern(listing.pattern);
    if ("error" in expansion) {
      this.reject(listing.location, { code: "bad-host-pattern", message: expansion.error });
      return;
    }
    const { names, port } = expansion;
    this.spend("mentions", names.length);
    this.spend("characters", names.length * listing.pattern.length);
    this.spend("definitions", names.length * listing.assignments.length);
    this.listings.push(listing);
    const group = this.graph.add(listing.group);
    for (const name of names) this.mention(name, port, group, listing);
  }

  setGroupVariable(name: string, assignment: Assignment): void {
    const group = this.graph.add(name);
    const { value, location } = assignment;
    if (assignment.name !== "ansible_group_priority") {
      this.define(group, assignment);
      return;
    }
    const priority = typeof value === "string" ? pythonInt(value) : Math.trunc(Number(value));
    if (typeof value !== "object" && !Number.isNaN(priority)) group.priority = priority;
    else {
      const message = "ansible_group_priority must be a whole number.";
      this.reject(location, { code: "bad-priority", message, variables: [assignment.name] });
    }
  }

  define(subject: HostNode | GroupNode, assignment: Assignment): void {
    subject.definitions.push(this.definition(subject.owner, assignment));
  }

  report(problem: ReadProblem): void {
    this.problems.push(problem);
  }

  leaveUnread(file: UnreadFile): void {
    this.unread.push(file);
  }

  spend(limit: keyof typeof this.used, amount: number): void {
    this.used[limit] += amount;
    if (this.used[limit] > LIMITS[limit]) refuse(limit);
  }

  /** Ansible's reconcile_inventory: `ungrouped` holds exactly the hosts with no other group. */
  settle(): void {
    const { all, ungrouped } = this.graph;
    this.graph.settle();
    for (const host of this.hosts.values()) {
      if (host.groups.every((group) => group === all || group === ungrouped)) {
        join(host, ungrouped, null);
      } else if (ungrouped.listed.delete(host)) {
        host.groups = host.groups.filter((group) => group !== ungrouped);
      }
    }
    ungrouped.hosts = ungrouped.hosts.filter((host) => ungrouped.listed.has(host));
  }

  private mention(name: string, port: number | null, group: GroupNode, listing: Listing): void {
    // Ansible looks the name up among groups first.
    const namesake = this.graph.groups.has(name);
    if (namesake) for (const one of listing.assignments) this.setGroupVariable(name, one);
    const assignments = namesake ? [] : listing.assignments;
    const host = this.hosts.get(name);
    if (host) {
      host.listings.push(listing);
      join(host, group, listing.location);
      for (const assignment of assignments) this.define(host, assignment);
    } else {
      // A port counts only at the host's first mention.
      this.addHost(
        name,
        group,
        listing,
        port ? [this.port(port, listing), ...assignments] : assignments,
      );
    }
  }

  /** Its arrays are made at their full length: one that is pushed to reserves 16 more slots. */
  private addHost(
    name: string,
    group: GroupNode,
    listing: Listing,
    assignments: readonly Assignment[],
  ): void {
    if (this.hosts.size >= LIMITS.hosts) refuse("hosts");
    const { location } = listing;
    const owner = hostOwner(name);
    const definitions = assignments.map((assignment) => this.definition(owner, assignment));
    const host: HostNode = {
      kind: "host",
      name,
      groups: [group],
      location,
      owner,
      listings: [listing],
      definitions,
    };
    this.hosts.set(name, host);
    group.listed.set(host, location);
    group.hosts.push(host);
  }

  /** It has the location of the listing itself, which tells it from a variable. */
  private port(value: number, { location }: Listing): Assignment {
    const syntax = this.formats.get(location.file) === "yaml" ? "yaml" : "ini-host";
    return { name: "ansible_port", value, location, written: `${value}`, syntax };
  }

  private definition(owner: Owner, assignment: Assignment): Definition {
    const { name, value, location, written, syntax, within } = assignment;
    const definition = { name, value, owner, location, written, syntax, within };
    append(this.definitions, name, definition);
    // An alias within a YAML value can bring in a template that the value's own text lacks.
    const aliased = syntax === "yaml" && written.includes("*") && namesIn(value).length > 0;
    if (aliased || isTemplate(written)) append(this.templated, name, definition);
    return definition;
  }

  private reject(
    location: Location,
    fault: Omit<ReadProblem, "fatal" | "file" | "location">,
  ): void {
    this.report({ ...fault, fatal: true, file: location.file, location });
  }
}

function join(host: HostNode, group: GroupNode, location: Location | null): void {
  if (group.listed.has(host)) return;
  group.listed.set(host, location);
  group.hosts.push(host);
  host.groups.push(group);
}
