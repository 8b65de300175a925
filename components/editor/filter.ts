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

/** What a filter was run on, and the hosts that passed. */
export interface Matching {
  readonly filter: string;
  readonly cards: ReadonlyMap<string, Card>;
  readonly findings: ReadonlyMap<string, readonly Finding[]>;
  readonly hosts: ReadonlySet<string>;
}

/**
 * Every word must match: in any field or, written as `zone:east`, in that one. Hosts that have not
 * changed since an `earlier` run of the same filter are not tested again.
 */
export function matchHosts(asked: Omit<Matching, "hosts">, earlier?: Matching): Matching {
  const { filter, cards, findings } = asked;
  const known = earlier?.filter === filter ? earlier : undefined;
  if (known?.cards === cards && known.findings === findings) return known;
  const tests = filter.trim().split(/\s+/).map(testFor);
  const hosts = new Set<string>();
  for (const card of cards.values()) {
    const { name } = card;
    const own = findings.get(name);
    const unchanged = known?.cards.get(name) === card && known.findings.get(name) === own;
    const passes = (test: Test): boolean => test(card, own ?? NO_FINDINGS);
    if (unchanged ? known.hosts.has(name) : tests.every(passes)) hosts.add(name);
  }
  return { ...asked, hosts };
}

function testFor(term: string): Test {
  const [, name = "", rest = ""] = /^(\w+):(.*)$/.exec(term.toLowerCase()) ?? [];
  const field = FIELDS.get(name);
  const word = new RegExp(RegExp.escape(field ? rest : term), "i");
  const holds = (text: string | null): boolean => text !== null && word.test(text);
  const fields = field ? [field] : [...FIELDS.values()];
  return (card, findings) => fields.some((matches) => matches(holds, card, findings));
}
