import { type Command, Option } from "commander";
import { define, formatOption, releaseOption, repeatingOption } from "./define.ts";

/** The commands that answer questions about the cluster which an inventory describes. */
export function addAnalysisCommands(program: Command): void {
  program.commandsGroup("Clusters:");
  define(program, {
    usage: "summary <file>",
    summary: "List each host's roles, with the totals",
    options: [releaseOption()],
    examples: ["summary hosts"],
    load: () => import("./commands/summary.ts"),
  });
  define(program, {
    usage: "simulate <file>",
    summary: "Show what survives an outage, or list every single point of failure",
    options: [
      repeatingOption("--down <host>", "a host, or zone=NAME, to switch off; repeat it for more"),
      releaseOption(),
      formatOption("json"),
    ],
    examples: ["simulate hosts", "simulate hosts --down master1.example.com --down zone=b"],
    load: () => import("./commands/simulate.ts"),
  });
  define(program, {
    usage: "diff <before> <after>",
    summary: "Describe a change in cluster terms, with secrets masked",
    options: [releaseOption(), formatOption("json", "markdown")],
    examples: ["diff deployed/hosts hosts", "diff <(git show main:hosts) hosts --format markdown"],
    load: () => import("./commands/diff.ts"),
  });
  define(program, {
    usage: "plan <before> [after]",
    summary: "Write the runbook from what is installed to the plan",
    details:
      "BEFORE is the deployed inventory, or the output of `kubectl get nodes -o json`. Given one file, it starts from that plan's own baseline, or from nothing.",
    options: [
      new Option("--out <dir>", "write the runbook and each step's inventory to this folder"),
      releaseOption(),
      formatOption("json", "markdown"),
    ],
    examples: ["plan hosts --out install", "plan deployed/hosts hosts --out scale-up"],
    load: () => import("./commands/plan.ts"),
  });
  define(program, {
    usage: "handoff <file>",
    summary: "Write DNS zones, firewall rules, haproxy.cfg and the design report",
    options: [
      new Option("--out <dir>", "the folder to write to").makeOptionMandatory(),
      new Option("--deployed <file>", "what is installed, to give the changes as well"),
      new Option("--whole", "leave out the changes against the plan's baseline").conflicts(
        "deployed",
      ),
      releaseOption(),
    ],
    examples: ["handoff hosts --out pack", "handoff hosts --deployed deployed/hosts --out pack"],
    load: () => import("./commands/handoff.ts"),
  });
  define(program, {
    usage: "export <file>",
    summary: "Write the files for an installer that reads no inventory, such as OpenShift 4's",
    details: "Exits 1 where the files have blanks to fill in, or the plan has errors.",
    options: [
      new Option("--out <dir>", "the folder to write to").makeOptionMandatory(),
      new Option("--force", "overwrite files that are already there"),
      releaseOption(),
    ],
    examples: ["export hosts --out cluster"],
    load: () => import("./commands/export.ts"),
  });
  define(program, {
    usage: "convert <file>",
    summary: "Write a plan for another installer, and report what changed or was lost",
    details:
      "The source stays as it is, and nothing is overwritten. No secret is copied. Exits 1 where part of the source cannot be read.",
    options: [
      new Option("--to <installer>", "kubespray, k3s or openshift-4").makeOptionMandatory(),
      new Option("--out <dir>", "the folder to write to").makeOptionMandatory(),
      new Option("--to-release <release>", "that installer's release (default: its newest)"),
      releaseOption(),
      formatOption("json"),
    ],
    examples: [
      "convert hosts --to kubespray --out kubespray",
      "convert hosts --to openshift-4 --to-release 4.20 --out cluster",
    ],
    load: () => import("./commands/convert.ts"),
  });
}
