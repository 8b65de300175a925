import { missingFrom } from "../../inventory/collections.ts";
import { groupBy } from "../../inventory/group-by.ts";
import { namesOf } from "../../rules/machines.ts";
import { shownValue } from "../../topology/fact.ts";
import type { Component, Topology } from "../../topology/model.ts";
import { type Placement, placementOf } from "../../topology/placement.ts";
import { count, listOf } from "../../topology/wording.ts";
import { agreeWith } from "./agree-with.ts";
import type { Statement } from "./model.ts";

/** What happens to a component: its words are for one, and for several. */
interface Happening extends Omit<Statement, "text"> {
  readonly words: readonly [one: string, many: string];
}

export function diffComponents(before: Topology, after: Topology): Statement[] {
  const old = new Map(before.components.map((component) => [component.id, component]));
  const kept = new Set(after.components.map(({ id }) => id));
  const happenings = [
    ...before.components
      .filter(({ id }) => !kept.has(id))
      .map(({ title }) => ({ title, ...switched("off") })),
    ...after.components.flatMap((now) => {
      const was = old.get(now.id);
      const happened = was
        ? [...moved(placementOf(before, was), placementOf(after, now)), ...scaled(was, now)]
        : [switched("on")];
      return happened.map((each) => ({ title: now.title, ...each }));
    }),
  ];
  return Array.from(groupBy(happenings, ({ words }) => words[0]).values(), (alike) => {
    const [{ words, tone }] = alike;
    const titles = listOf(
      alike.map(({ title }) => title),
      5,
    );
    const hosts = [...new Set(alike.flatMap((each) => each.hosts))];
    return { text: `the ${titles} ${agreeWith(alike, ...words)}`, tone, hosts };
  });
}

function switched(state: "on" | "off"): Happening {
  return { words: [`is switched ${state}`, `are switched ${state}`], tone: "plain", hosts: [] };
}

function moved(old: Placement, next: Placement): Happening[] {
  const [oldNodes, hosts] = [namesOf(old.fits), namesOf(next.fits)];
  const had = oldNodes.length + old.maybe.length;
  if (had > 0 && hosts.length + next.maybe.length === 0) {
    const lost = (whose: string): string =>
      had === 1 ? `${whose} only node` : `all ${had} of ${whose} nodes`;
    return [
      { words: [`loses ${lost("its")}`, `lose ${lost("their")}`], tone: "bad", hosts: oldNodes },
    ];
  }
  if (hosts.length === 0 || missingFrom(oldNodes, hosts).length < hosts.length) return [];
  const names = listOf(hosts);
  if (had === 0) {
    const words = `can now run, on ${names}`;
    return [{ words: [words, words], tone: "good", hosts }];
  }
  return [{ words: [`moves to ${names}`, `move to ${names}`], tone: "plain", hosts }];
}

/** Only for routers and the registry: the others merely follow the number of masters or nodes. */
function scaled(was: Component, now: Component): Happening[] {
  if (now.kind !== "router" && now.kind !== "registry") return [];
  const [from, to] = [was, now].map(
    ({ replicas }) => replicas !== "every-node" && shownValue(replicas),
  );
  if (!from || !to || from === to) return [];
  const step = `from ${count(from, "replica")} to ${to}`;
  return [{ words: [`goes ${step}`, `go ${step}`], tone: "plain", hosts: [] }];
}
