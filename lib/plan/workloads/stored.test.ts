import * as fc from "fast-check";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { applyCommands } from "../apply.ts";
import { surveyPlan, topologyWithWorkloads } from "../outages.ts";
import { openPlan, type Plan, singleFile } from "../plan.ts";
import { WORKLOADS_FILE } from "./attachment.ts";
import { isWorkload, titleOf, workloadSchema } from "./manifest.ts";
import { attach, detach, readAll, readingOf } from "./stored.ts";
import { anyOf, apartBy, manifest, spreadBy, ZONE, ZONED } from "./testing/manifests.ts";

const read = (text: string) => readAll([["app.yaml", text]]);
const manifestsOf = (text: string) => read(text).objects.map((one) => one.manifest);
const attached = (text: string, plan: Plan = openPlan(singleFile(ZONED))) =>
  applyCommands(plan, attach(plan.files, manifestsOf(text))).plan;
const WEB = manifest({ nodeSelector: { disk: "ssd" } });
const object = load(WEB) as object;

test.each([
  [
    "among other documents",
    `---\n# none\n---\nkind: ConfigMap\ndata:\n  a: {{ b }}: =\n--- # web\n${WEB}...\n`,
  ],
  ["with Windows line endings", `kind: Service\n---\n${WEB}`.replaceAll("\n", "\r\n")],
  ["as JSON", JSON.stringify(object, null, "\t")],
  ["in a List", JSON.stringify({ kind: "List", items: [{ kind: "Secret" }, object] })],
  [
    "in a typed list",
    JSON.stringify({ kind: "DeploymentList", items: [{ ...object, kind: undefined }] }),
  ],
  [
    "beside a custom resource of that name",
    `apiVersion: example.com/v1\nkind: Deployment\n---\n${WEB}`,
  ],
  ["twice alike", `${WEB}---\n${WEB}`],
])("a workload reads the same %s", (_, text) => {
  expect(read(text).problems).toEqual([]);
  expect(manifestsOf(text).map(titleOf)).toEqual(["Deployment shop/web"]);
  expect(manifestsOf(text)).toEqual(manifestsOf(WEB));
});

test.each([
  ["a Helm block", `{{- if .Values.on }}\n${WEB}{{- end }}\n`, "helm template"],
  ["a quoted placeholder", WEB.replace("ssd", '"{{ .Values.disk }}"'), "helm template"],
  ["a shell variable", WEB.replace("ssd", "$DISK"), "is no valid label value"],
  ["an unquoted boolean", WEB.replace("ssd", "true"), "nodeSelector.disk must be text"],
  ["a patch", "kind: Deployment\nmetadata: {name: web}\nspec: {replicas: 2}\n", "kustomize build"],
  ["an open bracket", "kind: Deployment\nspec: [sesame\n", "never closed"],
  ["a kind in lower case", WEB.replace("Deployment", "deployment"), 'only as "Deployment"'],
  ["a lost kind", WEB.replace("kind:", "Kind:"), "has no kind"],
  ["In with no values", manifest(anyOf(["disk", "In"])), "needs values with In"],
  [
    "a toleration with no key",
    manifest({ tolerations: [{ effect: "NoSchedule" }] }),
    "needs a key",
  ],
  ["two versions", `${WEB}---\n${manifest()}`, "defined again"],
])("%s is named, and costs no other workload", (_, text, message) => {
  const { problems, objects } = read(`${text}---\n${manifest({}, { name: "other" })}`);
  expect(problems.map((one) => one.message)).toEqual([expect.stringContaining(message)]);
  expect(JSON.stringify(problems)).not.toContain("sesame");
  expect(objects.at(-1)?.manifest.metadata.name).toBe("other");
});

test("no Secret, image, argument, variable or annotation is stored", () => {
  const containers = [
    { image: "sesame", args: ["sesame"], env: [{ value: "sesame" }], ports: [{ name: "sesame" }] },
  ];
  const web = manifest({ containers }).replace(
    "metadata:",
    "metadata:\n  annotations: {a: sesame}",
  );
  const plan = attached(`kind: Secret\nstringData: {a: sesame}\n---\n${web}`);
  expect(plan.files.texts.get(WORKLOADS_FILE)).toContain("name: web");
  expect(plan.files.texts.get(WORKLOADS_FILE)).not.toMatch(/sesame|Secret/);
});

test("what is stored reads back the same, whatever its labels look like", async () => {
  const word = fc.oneof(
    fc.constantFrom("yes", "no", "on", "null", "1e3", "010", "0x1f", "1_000", "2001-01-01", ""),
    fc.stringMatching(/^[a-z\d]([\w.-]{0,5}[a-z\d])?$/),
  );
  await fc.assert(
    fc.property(fc.dictionary(word.filter(Boolean), word), (nodeSelector) => {
      const text = JSON.stringify(load(manifest({ nodeSelector })));
      const stored = readingOf(attached(text).files);
      expect(stored.problems).toEqual([]);
      expect(stored.objects.map((one) => one.manifest)).toEqual(manifestsOf(text));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("past its limit, a plan takes no more workloads", () => {
  const [one] = manifestsOf(WEB).filter(isWorkload);
  const many = Array.from({ length: 2001 }, (_, index) => ({
    ...one,
    metadata: { name: `w${index}` },
  }));
  const { files } = attached(WEB);
  expect(() => attach(files, workloadSchema.array().parse(many))).toThrow("at most 2000");
  expect(read(JSON.stringify(many)).problems).toMatchObject([
    { message: expect.stringContaining("at most 2000") },
  ]);
});

test("attaching replaces a workload of the same name, and the file goes with the last", () => {
  const plan = attached(manifest({}, { replicas: 7 }), attached(WEB));
  expect(readingOf(plan.files).objects).toMatchObject([{ manifest: { spec: { replicas: 7 } } }]);
  const emptied = applyCommands(plan, detach(plan.files, "Deployment shop/web")).plan;
  expect([...emptied.files.texts.keys()]).toEqual(["hosts"]);
});

test.each([
  ["pinned to it", WEB, ["w1"], "down"],
  [
    "on the old Linux label",
    manifest({ nodeSelector: { disk: "ssd", "beta.kubernetes.io/os": "linux" } }),
    ["w1"],
    "down",
  ],
  ["free to move", manifest(), ["w1"], "up"],
  ["a StatefulSet's only pod", manifest({}, { kind: "StatefulSet" }), ["w1"], "unknown"],
  ["one in a zone that has a node left", manifest(apartBy(ZONE), { replicas: 2 }), ["w1"], "up"],
  ["one in a zone that is lost", manifest(apartBy(ZONE), { replicas: 2 }), ["w3"], "degraded"],
  [
    "spread over a zone that is lost",
    manifest(spreadBy(ZONE), { replicas: 2 }),
    ["w3"],
    "degraded",
  ],
])("an outage of a host judges a workload that is %s", async (_, text, hosts, status) => {
  const plan = attached(text);
  const { outage } = surveyPlan(plan, { hosts, zones: [] }, await topologyWithWorkloads(plan));
  expect(outage.services.find(({ id }) => id.endsWith("shop/web"))?.status).toBe(status);
});
