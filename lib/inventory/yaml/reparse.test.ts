import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { linesOf } from "../lines.ts";
import { parseTree } from "./parse.ts";
import { reparse } from "./reparse.ts";
import { arbitraryInventory } from "./testing/arbitrary-inventory.ts";
import { YamlError } from "./tree.ts";

const TEXT = `# Title
all:
  children:
    etcd:
      hosts:
        a: {}
    nodes:
      hosts:
        a:
          ip: 10.0.0.1
          zone: east
        b:
          ip: 10.0.0.2
`;

const edited = (old: string, replacement: string) =>
  reparse(TEXT, parseTree(TEXT), TEXT.replace(old, replacement));

describe("reparse", () => {
  it.each([
    ["a value", "east", "north"],
    ["a host's first variable", "10.0.0.1", "10.0.0.11"],
    ["a host that ends a group", "a: {}\n", "a: {}\n        b: {}\n"],
    ["a removed host", "        b:\n          ip: 10.0.0.2\n", ""],
    ["a line at the end", "10.0.0.2\n", "10.0.0.2\n          zone: west"],
    ["a comment at the top", "# Title", "# A longer title"],
  ])("follows %s", (_, old, replacement) => {
    expect(edited(old, replacement)).toEqual(parseTree(TEXT.replace(old, replacement)));
  });

  it.each([
    ["an open quote", "east", '"east'],
    ["a repeated host", "10.0.0.2\n", "10.0.0.2\n        a:\n"],
    ["an anchor", "east", "&zone east"],
    ["the end of a document", "east\n", "east\n...\n"],
    ["nesting that is too deep only in its place", "east", `${"[".repeat(98)}${"]".repeat(98)}`],
  ])("leaves %s to a whole parse", (_, old, replacement) => {
    expect(edited(old, replacement)).toBeNull();
  });

  it("leaves a root with a tag to a whole parse once lines come above it", () => {
    const text = "  !unsafe\nall:\n  hosts:\n";
    expect(reparse(text, parseTree(text), `\n${text}`)).toBeNull();
  });

  it("leaves a key with no colon to a whole parse where the next key starts with a dash", () => {
    const text = "a:\n  x: 0\n  b:\n    ? c\n-d: 2\n";
    expect(reparse(text, parseTree(text), text.replace("b:", "bb:"))).toBeNull();
  });

  const piece = fc.constantFrom(
    ...["", " ", "  ", "\n", "\r\n", "\r", "\t", "\uFEFF", "x", "c", ":", ": ", "#", "# n\n"],
    ...["- ", "? ", '"', "'", "[", "]", "{", "}", "|", "|+", ">-", "&s ", "*s", "!unsafe ", "<<"],
    ...["---", "...", "k: v\n", "k:\n"],
  );
  const edit = fc.record({
    line: fc.nat(),
    column: fc.oneof(fc.constant(0), fc.nat(30)),
    removed: fc.constantFrom(0, 0, 1, 2, 9, 40),
    typed: fc.array(piece, { maxLength: 3 }),
    copied: fc.option(fc.nat(), { freq: 2 }),
  });

  it("gives what a whole parse gives, or nothing, after any edits", async () => {
    let followed = 0;
    const start = fc.oneof(fc.constant(TEXT), arbitraryInventory(false));
    const edits = fc.array(edit, { minLength: 4 });
    const property = fc.property(start, edits, (first, all) => {
      let [text, tree] = [first, parseTree(first)];
      for (const { line, column, removed, typed, copied } of all) {
        const lines = linesOf(text);
        const at = (lines[line % lines.length]?.index ?? 0) + column;
        const insert = copied === null ? typed.join("") : (lines[copied % lines.length]?.[0] ?? "");
        const after = text.slice(0, at) + insert + text.slice(at + removed);
        const quick = reparse(text, tree, after);
        const whole = parsed(after);
        if (quick) expect(quick).toEqual(whole);
        if (quick) followed++;
        if (whole) [text, tree] = [after, quick ?? whole];
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 600 });
    expect(followed).toBeGreaterThan(200);
  });
});

function parsed(text: string) {
  try {
    return parseTree(text);
  } catch (error) {
    if (error instanceof YamlError) return null;
    throw error;
  }
}
