import { expect, test } from "vitest";
import { recentTree } from "./recent-trees.ts";

const textOf = (key: string, length: number) => `${key}: ${"x".repeat(length)}\n`;

test("a text that is read twice in a row is parsed once, however long it is", () => {
  for (const length of [20_000, 4_000_000]) {
    expect(recentTree(textOf("a", length))).toBe(recentTree(textOf("a", length)));
  }
});

test("a very long text is let go when the next one comes", () => {
  const first = recentTree(textOf("a", 4_000_000));
  recentTree(textOf("b", 20_000));
  expect(recentTree(textOf("a", 4_000_000))).not.toBe(first);
});
