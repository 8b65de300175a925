import { surveyPlan, topologyWithWorkloads } from "../../plan/outages.ts";
import { nearest } from "../../rules/nearest.ts";
import type { Topology } from "../../topology/model.ts";
import type {
  FailurePoint,
  Outage,
  Resilience,
  Status,
  Switches,
} from "../../topology/outage/model.ts";
import {
  assumptionsOf,
  describeEffect,
  describeSwitches,
  describeTolerance,
  heading,
} from "../../topology/outage/wording.ts";
import { zonesOf } from "../../topology/outage/zones.ts";
import { listOf } from "../../topology/wording.ts";
import { CliError } from "../cli-error.ts";
import { loadPlan, requireReadable } from "../load-plan.ts";
import { colors, plain, print, printJson } from "../output.ts";
import { paintedSection, section } from "../report/section.ts";

interface Options {
  readonly down?: readonly string[];
  readonly release?: string;
  readonly format?: string;
}

const ZONE = "zone=";
const COLOURS = { up: "green", degraded: "yellow", down: "red", unknown: "dim" } as const;

export async function run(path: string, { down = [], release, format }: Options): Promise<number> {
  const plan = await loadPlan(path, { release });
  requireReadable(plan);
  const topology = await topologyWithWorkloads(plan);
  const switches = readSwitches(down, topology);
  const { outage, resilience } = surveyPlan(plan, switches, topology);
  if (format === "json") {
    printJson({
      services: Object.fromEntries(outage.services.map(({ id, status }) => [id, status])),
      release: topology.release,
      off: outage.off,
      details: outage.services,
      assumptions: outage.assumptions,
      ...(down.length === 0 && resilience),
    });
    return 0;
  }
  const sections = [
    ...(down.length === 0
      ? resilienceSections(resilience, outage)
      : [outageSection(switches, outage)]),
    section("Assumed", assumptionsOf(outage)),
  ];
  print(sections.filter(Boolean).join("\n\n"));
  return 0;
}

function readSwitches(down: readonly string[], topology: Topology): Switches {
  const isHost = (name: string): boolean => topology.machines.has(name) || !name.startsWith(ZONE);
  const hosts = down.filter(isHost);
  const zones = down.filter((name) => !isHost(name)).map((name) => name.slice(ZONE.length));
  const known = [...zonesOf(topology).named.keys()];
  for (const zone of zones) {
    if (known.includes(zone)) continue;
    const others = known.length > 0 ? `Its zones are ${listOf(known, 10)}.` : "It has no zones.";
    throw new CliError(`The plan has no zone "${zone}". ${others}`);
  }
  for (const host of hosts) {
    if (topology.machines.has(host)) continue;
    const names = [...topology.machines.keys()];
    const meant = known.includes(host)
      ? `${ZONE}${host}`
      : (names.find((name) => name.startsWith(`${host}.`)) ?? nearest(host, names));
    throw new CliError(`The plan has no host "${host}".${meant ? ` Did you mean ${meant}?` : ""}`);
  }
  return { hosts, zones };
}

function outageSection(switches: Switches, { services }: Outage): string {
  const rows = services
    .filter(({ absent }) => !absent)
    .map(({ title, status, causes }) => {
      const state =
        causes.length > 0 ? `${paint(status)}: ${plain(causes.join("; "))}` : paint(status);
      return [heading(title), state] as const;
    });
  return paintedSection(`With ${describeSwitches(switches)} off`, aligned(rows));
}

function resilienceSections(
  { verdict, hosts, zones, tolerances }: Resilience,
  outage: Outage,
): string[] {
  const points = (all: readonly FailurePoint[]): string[] =>
    aligned(all.map((point) => [point.name, plain(describeEffect(point))]));
  const limits = tolerances.map((tolerance) => {
    const causes = outage.services.find(({ id }) => id === tolerance.id)?.causes ?? [];
    const why = causes.length > 0 ? `: ${causes.join("; ")}` : "";
    return [heading(tolerance.title), plain(`${describeTolerance(tolerance)}${why}`)] as const;
  });
  return [
    colors.bold(plain(verdict.text)),
    paintedSection("Hosts that are single points of failure", points(hosts)),
    paintedSection("Zones that are single points of failure", points(zones)),
    paintedSection("What each service tolerates", aligned(limits)),
  ];
}

function paint(status: Status): string {
  return colors[COLOURS[status]](status);
}

function aligned(rows: readonly (readonly [string, string])[]): string[] {
  const width = rows.reduce((most, [name]) => Math.max(most, name.length), 0);
  return rows.map(([name, text]) => `${plain(name).padEnd(width)}  ${text}`);
}
