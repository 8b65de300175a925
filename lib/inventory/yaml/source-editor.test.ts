import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { planEdit } from "../edit.ts";
import { EditError, type InventoryEdit } from "../edits.ts";
import type { Inventory } from "../model.ts";
import { readInventory } from "../read.ts";
import { edited as apply } from "../testing/plan-files.ts";
import type { Value } from "../value.ts";
import { hostVariablesInAnsible } from "./testing/ansible-loader.ts";
import { arbitraryInventory, GROUPS, HOSTS, VARIABLES } from "./testing/arbitrary-inventory.ts";
import { arbitraryValue } from "./testing/arbitrary-value.ts";

function read(text: string, others: Record<string, string> = {}) {
  const texts = new Map(Object.entries({ "hosts.yml": text, ...others }));
  return readInventory({ sources: ["hosts.yml"], texts });
}

function edited(text: string, ...edits: InventoryEdit[]) {
  return apply(read(text), ...edits).files.texts.get("hosts.yml") ?? "";
}

const add = (group: string, name: string, variables = {}): InventoryEdit => ({
  kind: "add-members",
  group,
  hosts: [{ name, variables }],
});
const remove = (...hosts: string[]): InventoryEdit => ({ kind: "remove-hosts", hosts });
const set = (
  owner: string,
  name: string,
  value: Value,
  kind: "host" | "group" = "host",
): InventoryEdit => ({
  kind: "set-variable",
  name,
  values: [{ owner: { kind, name: owner }, value }],
});

/** Each host's own variables and each group's direct members. */
function modelOf(inventory: Inventory) {
  const own = (variables: ReturnType<Inventory["variablesOf"]>) =>
    Object.fromEntries(
      [...variables]
        .filter(([, { owner }]) => owner.kind === "host")
        .map(([name, { value }]) => [name, value]),
    );
  return {
    hosts: Object.fromEntries(
      [...inventory.hosts].map(([name, host]) => [name, own(inventory.variablesOf(host))]),
    ),
    members: Object.fromEntries(
      [...GROUPS, "zero"].map((name) => [
        name,
        inventory.groups.get(name)?.hosts.map((host) => host.name) ?? [],
      ]),
    ),
  };
}

describe("spelling", () => {
  it.each<[string, string, InventoryEdit, string]>([
    ["an empty file", "# Plan\n", add("g", "a"), "# Plan\ng:\n  hosts:\n    a:\n"],
    ["a null group", "g: # none\n", add("g", "a"), "g: # none\n  hosts:\n    a:\n"],
    ["one string", "g:\n  hosts: a\n", add("g", "b"), "g:\n  hosts:\n    a:\n    b:\n"],
    [
      "flow style",
      "g: {hosts: {a: }}",
      add("g", "b", { x: "1" }),
      'g: {hosts: {a: , b: {x: "1"}}}',
    ],
    [
      "JSON",
      '{"g": {"hosts": {"a": null}}}',
      add("g", "b", { x: "y" }),
      '{"g": {"hosts": {"a": null, "b": {"x": "y"}}}}',
    ],
    [
      "wide steps and CRLF",
      "g:\r\n    hosts:\r\n        a:\r\n",
      set("a", "labels", { zone: "no" }),
      'g:\r\n    hosts:\r\n        a:\r\n            labels:\r\n                zone: "no"\r\n',
    ],
    [
      "quotes and comments",
      "g:\n  vars:\n    x:  'old' # why\n",
      set("g", "x", "new", "group"),
      "g:\n  vars:\n    x:  'new' # why\n",
    ],
    [
      "one key of a mapping",
      "g:\n  vars:\n    x:\n      k: 3.10 # keep\n      j: 1\n",
      set("g", "x", { k: 3.1, j: 2 }, "group"),
      "g:\n  vars:\n    x:\n      k: 3.10 # keep\n      j: 2\n",
    ],
    [
      "a split range",
      "g:\n  hosts:\n    n[1:5]: # rack\n      x: 3.10\n",
      remove("n3"),
      "g:\n  hosts:\n    n[1:2]: # rack\n      x: 3.10\n    n[4:5]: # rack\n      x: 3.10\n",
    ],
    [
      "an alias that gains a variable",
      "g:\n  hosts:\n    a: &s {x: 1}\n    b: *s\n",
      set("b", "y", 2),
      "g:\n  hosts:\n    a: &s {x: 1}\n    b:\n      <<: *s\n      y: 2\n",
    ],
    [
      "a removed anchor",
      "g:\n  hosts:\n    a: &s\n      x: 1 # one\n    b: *s\n    c: *s\n",
      remove("a"),
      "g:\n  hosts:\n    b: &s\n      x: 1 # one\n    c: *s\n",
    ],
    [
      "a child that leaves with its hosts",
      "g:\n  children:\n    k:\n      hosts:\n        a: # note\n",
      { kind: "remove-child", group: "g", child: "k" },
      "g:\nk:\n  hosts:\n    a: # note\n",
    ],
  ])("handles %s", (_, before, edit, after) => {
    expect(edited(before, edit)).toBe(after);
  });

  it("edits a vars file where the value lives", () => {
    const files = { "group_vars/g.yml": "---\n# Ports\nx: 1 # api\n" };
    const { texts } = apply(
      read("g:\n  hosts:\n    a:\n", files),
      set("g", "x", [{ k: "a: b" }], "group"),
    ).files;
    expect(texts.get("group_vars/g.yml")).toBe('---\n# Ports\nx: # api\n  - k: "a: b"\n');
  });

  it.each(["g:\n  hosts: [\n", "g:\n  hosts:\n    - b\n", "g: [b]\n"])(
    "refuses to write over %j",
    (text) => {
      expect(() => edited(text, add("g", "a"))).toThrow(EditError);
    },
  );
});

describe("on any style of inventory", () => {
  const host = fc.constantFrom(...HOSTS);
  const group = fc.constantFrom(...GROUPS, "zero");
  const variable = fc.constantFrom(...VARIABLES);
  const check = <T>(property: fc.Property<T>) => fc.assert(property, { seed: 7, numRuns: 300 });

  it("restores every byte when a new host is removed", async () => {
    await check(
      fc.property(
        arbitraryInventory(false),
        fc.constantFrom("one", "two", "three"),
        arbitraryValue,
        (text, name, x) => {
          const added = apply(read(text), add(name, "new", { x }));
          expect(modelOf(added).hosts.new).toEqual({ x });
          // A block of text at the very end has to be told that it lacks a final line break.
          fc.pre(!text.endsWith("lines") && !text.endsWith("3031"));
          expect(apply(added, remove("new")).files.texts.get("hosts.yml")).toBe(text);
        },
      ),
    );
  });

  it("changes only what is asked, whatever shares an anchor", async () => {
    const step = fc.record({ kind: fc.nat(6), host, group, variable, value: arbitraryValue });
    await check(
      fc.property(
        arbitraryInventory(true),
        fc.array(step, { minLength: 1, maxLength: 4 }),
        (text, steps) => {
          let inventory = read(text);
          for (const [
            index,
            { kind, host: name, group: where, variable: key, value },
          ] of steps.entries()) {
            const { hosts, members } = modelOf(inventory);
            const own = hosts[name];
            const listed = members[where] ?? [];
            if (!own) continue;
            const renameEverywhere = (names: string[]) => {
              for (const one of Object.keys(members))
                members[one] = members[one]?.flatMap((it) => (it === name ? names : [it])) ?? [];
              delete hosts[name];
            };
            let edit: InventoryEdit;
            if (kind === 0) {
              edit = remove(name);
              renameEverywhere([]);
            } else if (kind === 1) {
              edit = { kind: "rename-host", host: name, name: `r${index}` };
              renameEverywhere([`r${index}`]);
              hosts[`r${index}`] = own;
            } else if (kind === 2) {
              edit = { kind: "unset-variable", name: key, owners: [{ kind: "host", name }] };
              delete own[key];
            } else if (kind === 3 && listed.includes(name)) {
              edit = { kind: "move-members", group: where, hosts: [name], before: null };
              members[where] = [...listed.filter((one) => one !== name), name];
            } else if (kind === 4 && !listed.includes(name)) {
              edit = add(where, name);
              listed.push(name);
            } else if (
              kind === 5 &&
              listed.includes(name) &&
              Object.values(members)
                .flat()
                .filter((one) => one === name).length > 1
            ) {
              edit = { kind: "remove-members", group: where, hosts: [name] };
              members[where] = listed.filter((one) => one !== name);
            } else {
              edit = set(name, key, value);
              own[key] = value;
            }
            inventory = apply(inventory, edit);
            expect(inventory.problems).toEqual([]);
            expect(modelOf(inventory)).toEqual({ hosts, members });
          }
        },
      ),
    );
  });

  it("keeps every host as it was when groups are linked, unlinked or renamed", async () => {
    const edit = fc.constantFrom<InventoryEdit>(
      { kind: "add-child", group: "three", child: "two" },
      { kind: "add-child", group: "four", child: "one" },
      { kind: "remove-child", group: "one", child: "two" },
      { kind: "add-group", group: "four" },
      set("two", "fresh", [1], "group"),
    );
    const swap = (from: string, name: string): InventoryEdit[] => [
      {
        kind: "rename-group",
        group: from === "x" ? "two" : "no",
        name: name === "x" ? "two" : "no",
      },
      { kind: "rename-variable", variable: from, name },
    ];
    await check(
      fc.property(arbitraryInventory(true), edit, (text, one) => {
        const before = read(text);
        const after = apply(before, ...swap("x", "w"), ...swap("w", "x"), one);
        expect(modelOf(after)).toEqual(modelOf(before));
        expect(planEdit(after, one).splices).toEqual([]);
      }),
    );
  });

  it("writes text that the real Ansible reads the same", async () => {
    const samples = await fc.sample(fc.tuple(arbitraryInventory(true), group, arbitraryValue), {
      seed: 5,
      numRuns: 60,
    });
    const texts = samples.map(([text, name, value], index) =>
      edited(
        text,
        add(name, `h${index}`),
        set("d", "x", value),
        remove("b"),
        set(`h${index}`, "own", value),
      ),
    );
    expect(hostVariablesInAnsible(texts)).toMatchObject(samples.map(([, , own]) => ({ own })));
  });
});

describe("hosts given by an alias", () => {
  it("stay linked while one is added, and come back byte for byte", () => {
    const text = "a:\n  hosts: &h\n    h1:\nb:\n  hosts: *h # same\n";
    expect(edited(text, add("b", "h2"))).toContain("  hosts: # same\n    <<: *h\n    h2:\n");
    expect(edited(text, add("b", "h2"), remove("h2"))).toBe(text);
  });
});
