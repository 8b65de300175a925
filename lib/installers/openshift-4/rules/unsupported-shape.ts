import { addHost } from "../../../rules/availability/lanes.ts";
import type { Outcomes } from "../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../rules/rule.ts";
import type { Fix } from "../../../topology/finding.ts";
import { namesIn } from "../../../topology/members.ts";
import { count, listOf } from "../../../topology/wording.ts";
import { MASTERS } from "../groups.ts";
import { atLeast } from "../releases.ts";
import { AGENT_CHECKS, REFUSED } from "./sources.ts";

export const unsupportedShape: Rule = {
  id: "unsupported-shape",
  title: "The installer builds no cluster with this many masters",
  why: "OpenShift 4 installs as one host alone, or with three masters and any number of workers. From 4.18 it also takes four or five. Two masters need an arbiter or fencing, which Slipway does not plan.",
  remedy: "Plan a single node, or three masters.",
  sources: [AGENT_CHECKS, "openshift/assisted-service: internal/common/common.go"],
  *check(context): Outcomes {
    const { topology, release } = context;
    const masters = namesIn(topology, "master");
    const message = flawOf(masters.length, topology.nodes.length - masters.length, release);
    if (!message) return;
    if (topology.unseen.includes("master")) {
      return yield { undecided: "a dynamic inventory may add masters" };
    }
    yield {
      severity: "error",
      message,
      consequence: REFUSED,
      hosts: masters,
      groups: [MASTERS],
      fixes: masters.length > 3 ? [move(masters.slice(3), "node")] : grow(context, masters.length),
    };
  },
};

function flawOf(masters: number, workers: number, release: string): string | null {
  const most = atLeast(release, "4.18") ? 5 : 3;
  if (masters === 1 && workers > 0) {
    return `One master cannot be installed with ${count(workers, "worker")}: a single node starts alone, and any other cluster has three masters.`;
  }
  if (masters === 2) return "The cluster has two masters, and needs a third.";
  return masters > most ? `The cluster has ${masters} masters, and the most is ${most}.` : null;
}

function move(hosts: readonly string[], role: "master" | "node"): Fix {
  return {
    title: `Move ${listOf(hosts, 2)} to the ${role === "master" ? "masters" : "workers"}`,
    commands: [{ type: "assign", hosts, role }],
  };
}

function grow({ topology }: Context, masters: number): Fix[] {
  const workers = topology.nodes.slice(masters).map(({ name }) => name);
  const promoted = workers.slice(0, 3 - masters);
  const alone: Fix = {
    title: "Set the workers aside, for a single node",
    commands: [{ type: "unassign", hosts: workers, role: "node" }],
  };
  return [
    ...(masters + promoted.length === 3 ? [move(promoted, "master")] : []),
    masters === 2 ? addHost(topology, "master", "master") : alone,
  ];
}
