import { z } from "zod";
import { untilTextsChange } from "../../inventory/memoise.ts";
import type { PlanFiles } from "../../inventory/model.ts";
import type { Command } from "../../topology/command.ts";
import { count } from "../../topology/wording.ts";
import { ImportError } from "../import/import-error.ts";
import { pathsUnder } from "../import/paths.ts";
import { isZip } from "../import/zip.ts";
import { openPlan, type Plan } from "../plan.ts";
import { BASELINE_FILE, BASELINE_FOLDER, hasBaseline, withoutAttachments } from "./attachment.ts";
import {
  type ClusterNode,
  clusterNodeSchema,
  looksLikeNodeList,
  readNodeList,
} from "./node-list.ts";

/** What is installed: the inventory that was deployed, or the nodes that the cluster reports. */
export type Baseline =
  | { readonly kind: "inventory"; readonly plan: Plan }
  | { readonly kind: "nodes"; readonly nodes: readonly ClusterNode[] };

const version = z.literal(1);
const storedSchema = z.union([
  z.object({ version, sources: z.array(z.string()).min(1) }),
  z.object({ version, nodes: z.array(clusterNodeSchema) }),
]);

/** Hosts on lines that cannot be read would be taken for new, so such an inventory is refused. */
export function inventoryBaseline(files: PlanFiles): Baseline {
  const plan = openPlan(withoutAttachments(files));
  const problem = plan.inventory.problems.find(({ fatal }) => fatal);
  if (problem) {
    const line = problem.location ? `, line ${problem.location.line}` : "";
    throw new ImportError(
      `Ansible rejects the deployed inventory (${problem.file}${line}): ${problem.message}`,
    );
  }
  const { members } = plan.context.topology;
  if (members.master.length + members.node.length === 0) {
    // A command that failed leaves an empty file, which must not pass for an empty cluster.
    throw new ImportError("What is given as deployed has no master and no node. Is it empty?");
  }
  return { kind: "inventory", plan };
}

/** Null for a file that is no node list, and may be an inventory. */
export function nodeListBaseline(bytes: Uint8Array): Baseline | null {
  if (isZip(bytes)) return null;
  // JSON is UTF-8, except as PowerShell's `>` saves it.
  const text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
  return looksLikeNodeList(text) ? { kind: "nodes", nodes: readNodeList(text) } : null;
}

export function describeBaseline(baseline: Baseline): string {
  return baseline.kind === "nodes"
    ? `a list of ${count(baseline.nodes.length, "node")} from the cluster`
    : `the deployed inventory of ${count(baseline.plan.inventory.hosts.size, "host")}`;
}

/** Replaces the plan's baseline, or with null forgets it. */
export function keepBaseline(files: PlanFiles, baseline: Baseline | null): Command[] {
  const texts = new Map<string, string | null>(storedFiles(files).map(([file]) => [file, null]));
  if (baseline?.kind === "inventory") {
    const { sources, texts: deployed } = baseline.plan.files;
    for (const [file, text] of deployed) texts.set(BASELINE_FOLDER + file, text);
    texts.set(BASELINE_FILE, `${JSON.stringify({ version: 1, sources })}\n`);
  } else if (baseline) {
    const lines = baseline.nodes.map((node) => JSON.stringify(node)).join(",\n");
    texts.set(BASELINE_FILE, `{"version":1,"nodes":[\n${lines}\n]}\n`);
  }
  return Array.from(texts, ([file, text]) => ({ type: "write-file", file, text }));
}

const keptBaseline = untilTextsChange<Baseline>();

/** The baseline that the plan keeps. Throws `ImportError` where that is damaged. */
export function baselineOf(files: PlanFiles): Baseline | null {
  if (!hasBaseline(files)) return null;
  return keptBaseline(storedFiles(files).flat(), () => readStored(files));
}

/** What the plan is held against. Throws `ImportError` where that is damaged. */
export function baselineFor({ files, options }: Plan): Baseline | null {
  return (options.baseline ?? baselineOf)(files);
}

function storedFiles({ texts }: PlanFiles): [file: string, text: string][] {
  return [...texts].filter(([file]) => file === BASELINE_FILE || file.startsWith(BASELINE_FOLDER));
}

function readStored({ texts }: PlanFiles): Baseline {
  const stored = parseStored(texts.get(BASELINE_FILE) ?? "");
  if ("nodes" in stored) return { kind: "nodes", nodes: stored.nodes };
  const paths = pathsUnder(BASELINE_FOLDER.slice(0, -1), texts.keys());
  const deployed = new Map(paths.map((path) => [path, texts.get(BASELINE_FOLDER + path) ?? ""]));
  const lost = stored.sources.find((source) => !deployed.has(source));
  if (lost !== undefined) throw new ImportError(`${BASELINE_FOLDER}${lost} is missing.`);
  return inventoryBaseline({ sources: stored.sources, texts: deployed });
}

function parseStored(text: string): z.infer<typeof storedSchema> {
  try {
    return storedSchema.parse(JSON.parse(text));
  } catch {
    throw new ImportError(`${BASELINE_FILE} is damaged, or comes from a later Slipway.`);
  }
}
