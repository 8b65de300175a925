import { describe, expect, test } from "vitest";
import { answersFor } from "../../installers/openshift-3/testing/plans.ts";
import { INSTALLERS } from "../../installers/registry.ts";
import { applyCommands } from "../apply.ts";
import { checkWithAttachments } from "../checker.ts";
import { surveyPlan, topologyWithWorkloads } from "../outages.ts";
import { openPlan, type Plan } from "../plan.ts";
import { overviewOf } from "./overview.ts";
import { attach, readAll } from "./stored.ts";
import { apartBy, HOST, manifest } from "./testing/manifests.ts";

async function judge(bare: Plan, pod: object, replicas = 1) {
  const { objects } = readAll([["app.yaml", manifest(pod, { replicas })]]);
  const manifests = objects.map((one) => one.manifest);
  const { plan } = applyCommands(bare, attach(bare.files, manifests));
  const report = await checkWithAttachments(plan);
  const finding = report.findings.find(({ rule }) => rule.startsWith("workload-"));
  return { plan, finding, ...overviewOf(plan, report)[0] };
}

const TEMPLATES = INSTALLERS.flatMap(({ id, templates }) =>
  templates.flatMap((template) => {
    const answers = answersFor(template, template.releases.at(-1) ?? "");
    const replies = (template.questions ?? []).map(({ id, example }) => [id, example]);
    const plan = openPlan(template.build({ ...answers, replies: Object.fromEntries(replies) }));
    return plan.context.topology.nodes.length > 0 ? [[id, template.id, plan] as const] : [];
  }),
);

describe.each(TEMPLATES)("on the %s template %s", (_, __, bare) => {
  test("a workload that asks for Linux fits, and one a node has no room for one more", async () => {
    const { status, nodes = [] } = await judge(bare, {
      nodeSelector: { "beta.kubernetes.io/os": "linux" },
    });
    expect(status).toBe("fits");
    expect((await judge(bare, apartBy(HOST), nodes.length)).status).toBe("fits");
    expect((await judge(bare, apartBy(HOST), nodes.length + 1)).status).toBe("short");
  });

  test("a workload that is pinned to a node goes down with it", async () => {
    const [host = ""] = (await judge(bare, {})).nodes ?? [];
    const { plan, status, nodes } = await judge(bare, { nodeSelector: { [HOST]: host } });
    expect([status, nodes]).toEqual(["fits", [host]]);
    const switches = { hosts: [host], zones: [] };
    const { outage } = surveyPlan(plan, switches, await topologyWithWorkloads(plan));
    expect(outage.services.find(({ id }) => id === "deployment/shop/web")?.status).toBe("down");
  });

  test("a label that no node has blocks a workload, until the fix gives it to one", async () => {
    const pod = { nodeSelector: { disk: "ssd" } };
    const { plan, status, finding } = await judge(bare, pod);
    expect(status).toBe("blocked");
    const mended = applyCommands(plan, finding?.fixes[0]?.commands ?? []).plan;
    expect((await judge(mended, pod)).status).toBe("fits");
  });
});
