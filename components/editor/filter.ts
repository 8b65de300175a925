import type { Card } from "@/components/board/view/board-view.ts";
import { memoise } from "@/lib/inventory/memoise.ts";
import type { Finding } from "@/lib/topology/finding.ts";

type Test = (card: Card, findings: readonly Finding[]) => boolean;

const CARD_FIELDS = new Map<string, (card: Card) => readonly (string | null)[]>([
  ["name", (card) => [card.name, card.address]],
  ["label", (card) => card.labels],
  ["role", (card) => (card.roles.length > 0 ? card.roles : ["spare"])],
  ["zone", (card) => [card.zone]],
]);
const NO_FINDINGS: readonly Finding[] = [];

/** Every word must match: in any field or, written as `zone:east`, in that one. */
export function matchHosts(
  filter: string,
  cards: ReadonlyMap<string, Card>,
  findings: ReadonlyMap<string, readonly Finding[]>,
): ReadonlySet<string> {
  const tests = filter.trim().split(/\s+/).map(testFor);
  const hosts = new Set<string>();
  for (const card of cards.values()) {
    const own = findings.get(card.name) ?? NO_FINDINGS;
    if (tests.every((passes) => passes(card, own))) hosts.add(card.name);
  }
  return hosts;
}

function testFor(term: string): Test {
  const [, name = "", rest = ""] = /^(\w+):(.*)$/.exec(term.toLowerCase()) ?? [];
  const field = CARD_FIELDS.get(name);
  const word = new RegExp(RegExp.escape(field || name === "finding" ? rest : term), "i");
  if (field) return (card) => field(card).some((text) => text !== null && word.test(text));
  const isMatch = ({ id, severity }: Finding): boolean => word.test(id) || word.test(severity);
  if (name === "finding") return (_, findings) => findings.some(isMatch);
  return (card, findings) => word.test(wordsOf(card)) || findings.some(isMatch);
}

/** A card outlasts keystrokes and edits to other hosts. */
const wordsOf = memoise((card: Card) =>
  [...CARD_FIELDS.values()].map((field) => field(card).join(" ")).join(" "),
);
