import { memoise } from "../../inventory/memoise.ts";
import type { Topology } from "../model.ts";
import { count, listOf } from "../wording.ts";
import { classifyHosts, lossesOf, type Tally, tally } from "./host-classes.ts";
import { type Judge, judgeOutage } from "./judge.ts";
import type { FailurePoint, Resilience, Status, Verdict } from "./model.ts";
import { nameOf, type Service, type Services } from "./service.ts";
import { servicesOf } from "./services.ts";
import { smallestCut } from "./tolerance.ts";
import { heading } from "./wording.ts";
import { zonesOf } from "./zones.ts";

type Effect = Omit<FailurePoint, "name">;

/** Every single point of failure, what each service tolerates, and the verdict on them. */
export const assessResilience = memoise(assess);

function assess(topology: Topology): Resilience {
  const services = servicesOf(topology);
  const classes = classifyHosts(services.all);
  const baseline = judgeOutage(services, lossesOf());
  const real = services.all.filter(({ parts, absent }) => !parts && !absent);
  const running = real.filter((service) => baseline(service).status === "up");

  const ofHost = effects(services, running, new Map());
  const byClass = new Map(
    [...new Set(classes.values())].map((each) => [each, ofHost(new Map([[each, 1]]))]),
  );
  const hosts: FailurePoint[] = [];
  for (const machine of topology.machines.values()) {
    const hostClass = classes.get(machine);
    const effect = hostClass && byClass.get(hostClass);
    if (effect) hosts.push({ name: machine.name, ...effect });
  }

  const { named, unknown } = zonesOf(topology);
  const ofZone = effects(services, running, tally(unknown, classes));
  const zones = [...named].flatMap(([name, machines]) => {
    const effect = ofZone(tally(machines, classes));
    return effect ? [{ name, ...effect }] : [];
  });

  const apiServes = baseline(services.api).status === "up";
  const tolerances = real.map((service) => {
    const { status } = baseline(service);
    const cut = status === "up" ? smallestCut(service, services.api, apiServes) : Infinity;
    return { ...nameOf(service), status, hosts: cut === Infinity ? null : cut - 1 };
  });
  // A host in no known zone could share one with any other.
  const zoned = [...classes.keys()].every(({ zone }) => zone?.known);
  const verdict = verdictOn(real, baseline, hosts, zoned && zones.length === 0);
  return { verdict, hosts, zones, tolerances };
}

/** What a loss stops, or null for nothing. Like losses are judged once. */
function effects(
  services: Services,
  running: readonly Service[],
  maybeLost: Tally,
): (lost: Tally) => Effect | null {
  const known = new Map<string, Effect>();
  function effectOf(lost: Tally): Effect {
    const most = maybeLost.size > 0 ? lossesOf(lost, maybeLost) : undefined;
    const judge = judgeOutage(services, lossesOf(lost), most);
    return {
      stops: having("down", running, judge).map(nameOf),
      mayStop: having("unknown", running, judge).map(nameOf),
    };
  }
  return (lost) => {
    const key = [...lost].map(([{ id }, amount]) => `${id}:${amount}`).join();
    const effect = known.get(key) ?? effectOf(lost);
    known.set(key, effect);
    return effect.stops.length + effect.mayStop.length > 0 ? effect : null;
  };
}

function having(status: Status, services: readonly Service[], judge: Judge): Service[] {
  return services.filter((service) => judge(service).status === status);
}

function verdictOn(
  services: readonly Service[],
  baseline: Judge,
  points: readonly FailurePoint[],
  survivesZones: boolean,
): Verdict {
  const broken = having("down", services, baseline).filter(({ optional }) => !optional);
  if (broken.length > 0) {
    const titles = listOf(
      broken.map(({ title }) => title),
      1,
    );
    return { tone: "bad", text: `${heading(titles)} cannot run` };
  }
  const certain = points.filter(({ stops }) => stops.length > 0).length;
  if (certain > 0) return { tone: "warn", text: `${count(certain, "single point")} of failure` };
  if (points.length > 0) {
    return { tone: "warn", text: `${count(points.length, "possible single point")} of failure` };
  }
  const unknown = having("unknown", services, baseline).length;
  if (unknown > 0)
    return { tone: "unknown", text: `Survival unknown for ${count(unknown, "service")}` };
  return { tone: "good", text: `Survives any one host${survivesZones ? " or zone" : ""}` };
}
