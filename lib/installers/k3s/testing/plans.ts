import type { Mapping } from "../../../inventory/value.ts";
import { formatYaml } from "../../../inventory/yaml/format.ts";
import { applyCommands } from "../../../plan/apply.ts";
import { checkPlan } from "../../../plan/check.ts";
import { openPlan, type Plan, singleFile } from "../../../plan/plan.ts";
import type { Example, InvalidExample } from "../../../plan/testing/rule-tester.ts";
import type { Command } from "../../../topology/command.ts";

type Hosts = Readonly<Record<string, Mapping | null>>;

export interface Sketch {
  readonly server?: Hosts;
  readonly agent?: Hosts;
  /** Those of k3s_cluster. Undefined leaves one out. */
  readonly vars?: Partial<Mapping>;
  readonly serverVars?: Mapping;
}

export const THREE: Hosts = { s1: null, s2: null, s3: null };

export const DATABASE = {
  use_external_database: true,
  extra_server_args: "--datastore-endpoint=mysql://",
};

const SOUND = { ansible_user: "root", k3s_version: "v1.33.4+k3s1", api_endpoint: "s1" };

/** A sound cluster of one server and one agent, but for the changes. */
export function cluster(sketch: Sketch = {}): string {
  const { server = { s1: null }, agent = { a1: null }, vars, serverVars } = sketch;
  const children = {
    server: { hosts: server, ...(serverVars && { vars: serverVars }) },
    agent: { hosts: agent },
  };
  const stated = JSON.parse(JSON.stringify({ ...SOUND, ...vars }));
  const text = formatYaml({ k3s_cluster: { children, vars: stated } });
  return `${text.replaceAll(": null\n", ":\n").trimEnd()}\n`;
}

/** An inventory with the groups of 2023 and of the forks. */
export function fork(vars: readonly string[], masters = ["192.0.2.1"]): string {
  return `[master]
${masters.join("\n")}

[node]
192.0.2.11

[k3s_cluster:children]
master
node

[k3s_cluster:vars]
ansible_user=root
k3s_version=v1.30.2+k3s2
${vars.join("\n")}
`;
}

export const KUBE_VIP = ["apiserver_endpoint=192.0.2.100", "k3s_token=word"];

export function example(sketch: Sketch | string): Example {
  const text = typeof sketch === "string" ? sketch : cluster(sketch);
  return { name: JSON.stringify(sketch), text };
}

type Expected = Partial<Omit<InvalidExample, "name" | "text">>;

export function refusal(message: string, sketch: Sketch | string, more?: Expected): InvalidExample {
  return { ...example(sketch), severity: "error", message, ...more };
}

export function caution(message: string, sketch: Sketch | string, more?: Expected): InvalidExample {
  return refusal(message, sketch, { severity: "warning", ...more });
}

export function open(text: string): Plan {
  return openPlan(singleFile(text));
}

export function edited(text: string, ...commands: Command[]): string {
  return applyCommands(open(text), commands).plan.files.texts.get("hosts") ?? "";
}

export function findingsIn(text: string): string[] {
  return checkPlan(open(text)).findings.map(({ severity, rule }) => `${severity} ${rule}`);
}
