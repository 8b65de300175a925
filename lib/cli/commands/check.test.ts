import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sarifSchema from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json" with {
  type: "json",
};
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { expect, it } from "vitest";
import { single } from "../../installers/openshift-3/testing/plans.ts";
import { writeZip } from "../../plan/import/zip.ts";
import { workspace } from "../testing/run-cli.ts";

const TYPE = "openshift_deployment_type=origin";
const sound = single("3.9", { vars: [TYPE] });
const unplaced = single("3.9", { vars: [TYPE, "openshift_hosted_router_selector=region=edge"] });

it("prints file, line, cause and fix, and exits 1 on an error", () => {
  const { status, stdout } = workspace({ "prod/hosts": unplaced }).slipway("check", "prod/hosts");
  expect(status).toBe(1);
  expect(stdout).toMatch(/^prod\/hosts:9: error .*\n.*router.*region=edge/);
  expect(stdout).toMatch(/\n {2}Fix: /);
});

it("gives each kind of consequence its own line where components fare differently", () => {
  const hosts = single("3.9", { vars: [TYPE], nodes: ["m1", "app1"] });
  const { stdout } = workspace({ hosts }).slipway("check", "hosts");
  expect(stdout).toMatch(/\n {2}Router and registry: [^:]*\n {2}Template service broker: /);
});

it("gives the same answer for a file, its folder and a zip of it", () => {
  const files = { hosts: sound, "group_vars/OSEv3.yml": "openshift_hosted_router_selector: a=b\n" };
  const { slipway, folder } = workspace(files);
  writeFileSync(join(folder, "plan.zip"), writeZip(new Map(Object.entries(files))));
  for (const path of ["hosts", ".", "plan.zip"]) {
    const [first] = JSON.parse(slipway("check", path, "--format", "json").stdout).findings;
    expect(first).toMatchObject({
      severity: "error",
      line: 1,
      file: expect.stringContaining("group_vars/OSEv3.yml"),
    });
  }
});

it.each([
  [["check", "absent"], /absent: no such file/],
  [["check", "hosts", "--release", "9.9"], /no release 9.9/],
  [["check", "hosts", "--format", "xml"], /Allowed choices/],
  [["check", "bomb"], /past Slipway's limit/],
])("exits 2 with a message for %j", (args, message) => {
  const { status, stderr } = workspace({ hosts: sound, bomb: "[nodes]\nh[0:999999999]\n" }).slipway(
    ...args,
  );
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it("mends with --fix what has one sensible fix, and nothing else", () => {
  const { slipway, read } = workspace({ hosts: `\uFEFF${unplaced}` });
  expect(slipway("check", "hosts", "--fix").status).toBe(1);
  expect(read("hosts")).toBe(unplaced);
});

it("keeps escape sequences in a file away from the terminal", () => {
  const hosts = single("3.9", { vars: [TYPE], masters: ["m1", "m\u001bc2J"] });
  const { stdout } = workspace({ hosts }).slipway("check", "hosts");
  expect(stdout).toContain("m\uFFFDc2J");
  expect(stdout).not.toContain("\u001b");
});

it("writes SARIF that the 2.1.0 schema accepts, with waivers as suppressions", () => {
  const vars = [
    TYPE,
    "openshift_hosted_router_selector=a=b",
    `slipway_waivers={'who-can-log-in:anybody': 'a lab'}`,
  ];
  const { stdout } = workspace({ "my plan/hosts": single("3.9", { vars }) }).slipway(
    "check",
    "my plan/hosts",
    "--format",
    "sarif",
  );
  const log = JSON.parse(stdout);
  const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
  expect(ajv.validate(sarifSchema, log), JSON.stringify(ajv.errors)).toBe(true);
  expect(log.runs[0].results[0]).toMatchObject({
    level: "error",
    locations: [{ physicalLocation: { artifactLocation: { uri: "my%20plan/hosts" } } }],
  });
  expect(log.runs[0].results.at(-1).suppressions).toEqual([
    { kind: "inSource", justification: "a lab" },
  ]);
});
