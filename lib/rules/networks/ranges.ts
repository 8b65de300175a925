import { memoise } from "../../inventory/memoise.ts";
import {
  advance,
  membershipTest,
  overlap,
  parseRange,
  printRange,
  type Range,
} from "../../topology/address.ts";
import { knownValue } from "../../topology/fact.ts";
import type { Fix } from "../../topology/finding.ts";
import type { Machine, Network, Topology } from "../../topology/model.ts";
import { clusterMachines } from "../machines.ts";
import { rewrite } from "../variable-fixes.ts";

export interface RangedNetwork extends Network {
  readonly range: Range;
}

/** The networks whose range is known and valid. */
export const rangesOf = memoise(({ networks }: Topology): readonly RangedNetwork[] =>
  networks.flatMap((network) => {
    const range = parseRange(knownValue(network.cidr) ?? "");
    return range ? [{ ...network, range }] : [];
  }),
);

export function machinesInside(topology: Topology, range: Range): Machine[] {
  const inside = membershipTest(range);
  return clusterMachines(topology).filter(({ address }) => address?.known && inside(address.value));
}

/** The cluster hands out these addresses itself, so nothing else may use them. */
export function isVirtual({ kind }: Network): boolean {
  return kind === "pod" || kind === "service";
}

/** "the pod network 10.128.0.0/14". */
export function describeNetwork({ title, cidr }: Network): string {
  return `the ${title}${cidr.known && !cidr.secret ? ` ${cidr.value}` : ""}`;
}

// Tried in turn. The last is the carrier-grade NAT block, for sites that use all private space.
const SPACES = ["10.128.0.0/9", "172.24.0.0/13", "10.0.0.0/9", "100.64.0.0/10", "10.0.0.0/8"];
const TRIES_PER_SPACE = 32;

/** Moves a pod or service network to a range of this size that nothing in the plan uses. */
export function moveNetwork(
  topology: Topology,
  network: RangedNetwork,
  prefix = network.range.prefix,
): Fix[] {
  const { variable } = network.cidr;
  if (!variable || !isVirtual(network) || network.range.base.kind() !== "ipv4") return [];
  const others = rangesOf(topology).filter((other) => other !== network);
  for (const range of candidates(prefix)) {
    const taken =
      others.some((other) => overlap(other.range, range)) ||
      machinesInside(topology, range).length > 0;
    if (taken) continue;
    const suggestion = printRange(range);
    const { commands } = rewrite([network.cidr], variable, suggestion);
    const ask = { label: "A range that your site does not use", suggestion };
    return [{ title: `Move the ${network.title} to ${suggestion}`, commands, ask }];
  }
  return [];
}

function* candidates(prefix: number): Iterable<Range> {
  for (const space of SPACES.map(parseRange)) {
    if (!space || space.prefix > prefix) continue;
    const tries = Math.min(TRIES_PER_SPACE, 2 ** (prefix - space.prefix));
    for (let step = 0; step < tries; step++) {
      yield { base: advance(space.base, step * 2 ** (32 - prefix)), prefix };
    }
  }
}
