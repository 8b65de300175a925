import { missingFrom } from "../../inventory/collections.ts";
import { groupBy } from "../../inventory/group-by.ts";
import { namesOf } from "../../rules/machines.ts";
import type { Topology } from "../../topology/model.ts";
import type { Resilience } from "../../topology/outage/model.ts";
import { assessResilience } from "../../topology/outage/resilience.ts";
import { zoneTitle } from "../../topology/outage/wording.ts";
import { agree, listOf } from "../../topology/wording.ts";
import { agreeWith } from "./agree-with.ts";
import type { Statement } from "./model.ts";

/** Past this many, one host more or fewer is no news. */
const AMPLE_TOLERANCE = 3;

export function diffSurvival(before: Topology, after: Topology): Statement[] {
  const [old, next] = [assessResilience(before), assessResilience(after)];
  const stays = (name: string): boolean => after.machines.has(name);
  return [
    ...toleranceChanges(old, next),
    ...pointChanges(namesOf(old.hosts).filter(stays), namesOf(next.hosts), true),
    ...pointChanges(zoneNames(old), zoneNames(next), false),
  ];
}

function zoneNames({ zones }: Resilience): string[] {
  return namesOf(zones).map(zoneTitle);
}

function toleranceChanges(before: Resilience, after: Resilience): Statement[] {
  const old = new Map(before.tolerances.map(({ id, hosts }) => [id, hosts]));
  const changes = after.tolerances.flatMap(({ id, title, hosts: to }) => {
    const from = old.get(id) ?? null;
    if (from === null || to === null || from === to) return [];
    return Math.min(from, to) < AMPLE_TOLERANCE ? [{ title, from, to }] : [];
  });
  return Array.from(
    groupBy(changes, ({ from, to }) => `${from} → ${to}`),
    ([step, alike]) => {
      const titles = listOf(alike.map(({ title }) => title));
      const tone = alike[0].to > alike[0].from ? "good" : "bad";
      return {
        text: `${titles} ${agreeWith(alike, "tolerates", "tolerate")} ${step}`,
        tone,
        hosts: [],
      };
    },
  );
}

function pointChanges(
  was: readonly string[],
  now: readonly string[],
  areHosts: boolean,
): Statement[] {
  const tell = (names: string[], tone: "good" | "bad", one: string, many: string): Statement[] => {
    const text = `${listOf(names)} ${agree(names, one, many)} of failure`;
    return names.length > 0 ? [{ text, tone, hosts: areHosts ? names : [] }] : [];
  };
  return [
    ...tell(missingFrom(was, now), "bad", "becomes a single point", "become single points"),
    ...tell(
      missingFrom(now, was),
      "good",
      "is no longer a single point",
      "are no longer single points",
    ),
  ];
}
