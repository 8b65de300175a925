import type { Card } from "@/components/board/view/board-view.ts";
import type { Finding } from "@/lib/topology/finding.ts";

type Test = (card: Card, findings: readonly Finding[]) => boolean;
type Field = (holds: (text: string | null) => boolean, ...host: Parameters<Test>) => boolean;

const FIELDS = new Map<string, Field>([
  ["name", (holds, { name, address }) => holds(name) || holds(address)],
  ["label", (holds, { labels }) => labels.some(holds)],
  ["role", (holds, { roles }) => (roles.length > 0 ? roles.some(holds) : holds("spare"))],
  ["zone", (holds, { zone }) => holds(zone)],
  [
    "finding",
    (holds, _, findings) => findings.some(({ id, severity }) => holds(id) || holds(severity)),
  ],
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
  const field = FIELDS.get(name);
  const word = new RegExp(RegExp.escape(field ? rest : term), "i");
  const holds = (text: string | null): boolean => text !== null && word.test(text);
  const fields = field ? [field] : [...FIELDS.values()];
  return (card, findings) => fields.some((matches) => matches(holds, card, findings));
}
