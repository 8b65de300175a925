import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { linesOf } from "../../inventory/lines.ts";
import type { PlanFiles } from "../../inventory/model.ts";
import { checkPlan } from "../check.ts";
import { openPlan, singleFile } from "../plan.ts";
import { publicDiff, type Side } from "./public-diff.ts";
import { publicView } from "./public-view.ts";
import { PLANTED, plantedFiles } from "./testing/planted.ts";

function sideOf(files: PlanFiles): Side {
  const real = openPlan(files);
  return { real, view: publicView(real, checkPlan(real)) };
}

function shown(text: string, name = "hosts"): string | undefined {
  return sideOf(singleFile(text, name)).view.plan.files.texts.get(name);
}

function mapTexts(files: PlanFiles, change: (text: string) => string): PlanFiles {
  return { ...files, texts: new Map([...files.texts].map(([file, text]) => [file, change(text)])) };
}

const everything = ({ view }: Side) => JSON.stringify([[...view.plan.files.texts], view.report]);

describe("the redacted text", () => {
  it("keeps hosts, groups and public values as they are spelt", () => {
    const text = `[nodes]\napp[1:3]:22 openshift_node_labels="{'region': 'infra'}"\n\n[nodes:vars]\nslipway_zone = a\n`;
    expect(shown(text)).toBe(text);
  });

  it("keeps the names of other variables, whose values become unknown", () => {
    const { view } = sideOf(
      singleFile("# note\n[nodes]\napp1 odd=1 # why\n[nodes:vars]\nother=2\nbroken\n"),
    );
    expect(view.plan.files.texts.get("hosts")).toBe(
      '\n[nodes]\napp1 odd="{{ hidden }}"\n[nodes:vars]\nother={{ hidden }}\n# hidden\n',
    );
    const { inventory } = view.plan;
    const host = inventory.hosts.get("app1");
    expect(host && inventory.resolve(host, "odd")?.known).toBe(false);
  });

  it.each(["hunter2", "Summer2024", "correct.horse.battery", "root:1234", "master2024", "s3-cr3t"])(
    "puts a stand-in for %s alone on a line, which may be a password",
    (word) => {
      expect(shown(`[nodes]\napp1.example.com\n${word}\n`)).toBe(
        "[nodes]\napp1.example.com\nhidden-host-1\n",
      );
    },
  );

  it.each([
    "lb.example.org",
    "db.example.co.uk:2222",
    "10.0.0.1\nfd00::1",
    "k8s-master\nnfs",
    "rack[1:3]",
    "blade1\nblade2",
    "a.odd\nb.odd",
    "zeus ansible_host=10.0.0.1",
    "zeus\n[masters]\nzeus",
  ])("shows a name that is plainly a host's: %j", (lines) => {
    expect(shown(`[nodes]\n${lines}\n`)).toBe(`[nodes]\n${lines}\n`);
  });

  it("keeps the shape of YAML and JSON", () => {
    expect(
      shown(
        "nodes:\n  hosts:\n    app1: # why\n      odd:\n        - 1\n      slipway_zone: a\n",
        "hosts.yml",
      ),
    ).toBe('nodes:\n  hosts:\n    app1: \n      odd: "{{ hidden }}"\n\n      slipway_zone: a\n');
    const { view } = sideOf(
      singleFile('{"nodes":{"hosts":{"app1":{"odd":1},"app2":null}}}', "hosts.json"),
    );
    expect(view.plan.inventory.members("nodes").map(({ name }) => name)).toEqual(["app1", "app2"]);
  });

  it("keeps what YAML's aliases and merges mean", () => {
    const text =
      "nodes:\n  hosts:\n    a: &one {slipway_zone: x}\n    b: &two {odd: 1}\n    c:\n      <<: [*one, *two]\n";
    const { inventory } = sideOf(singleFile(text, "hosts.yml")).view.plan;
    const host = inventory.hosts.get("c");
    expect(host && inventory.lookup(host, "slipway_zone")?.value).toBe("x");
  });

  it.each([
    ["LF", (text: string) => text],
    ["CRLF", (text: string) => text.replaceAll("\n", "\r\n")],
    ["CR", (text: string) => text.replaceAll("\n", "\r")],
    ["a byte-order mark", (text: string) => `\ufeff${text}`],
  ])("holds no planted secret and every line, with %s", (_, change) => {
    const side = sideOf(mapTexts(plantedFiles(), change));
    expect(everything(side)).not.toContain(PLANTED);
    const breaks = ({ texts }: PlanFiles) =>
      [...texts.values()].map((text) => linesOf(`${text}.`).length);
    expect(breaks(side.view.plan.files)).toEqual(breaks(side.real.files));
    expect([...side.view.plan.inventory.hosts.keys()]).toEqual(
      expect.arrayContaining(["master1.example.com", "app2.example.com", "spare3.example.com"]),
    );
  });

  it("lets no secret out of a hidden value or a comment, whatever is typed around it", async () => {
    const noise = fc.string({ unit: fc.constantFrom(..."'\"\\{}[]#;=:,&*|> \t-a1"), maxLength: 5 });
    const shapes = [
      ["hosts", "[nodes]\napp1 slipway_zone=a odd=x%\n"],
      ["hosts", "[nodes]\napp1\n[nodes:vars]\nodd=%\n"],
      ["hosts", "[nodes]\napp1\n[nodes:vars]\nslipway_zone=a #%\n"],
      ["hosts", "[nodes]\napp1\nodd=%\n"],
      ["hosts", "[nodes]\napp1\n%\n"],
      ["hosts.yml", "nodes:\n  hosts:\n    app1:\n      odd: x%\n      slipway_zone: a\n"],
      ["hosts.yml", "nodes:\n  hosts:\n    app1:\n      slipway_zone: a #%\n"],
    ] as const;
    const property = fc.property(
      fc.constantFrom(...shapes),
      noise,
      noise,
      ([name, shape], before, after) => {
        const text = shape.replace("%", () => before + PLANTED + after);
        expect(everything(sideOf(singleFile(text, name)))).not.toContain(PLANTED);
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 150 });
  });
});

it.each([
  [
    "hosts",
    "[OSEv3:children]\nnodes\n[OSEv3:vars]\nansible_user=root\n[nodes]\napp1\n",
    ["%", "%=", "%==", "root:%", "root %", "password: %"],
  ],
  [
    "hosts.yml",
    "etcd:\n  vars:\n    ansible_user: root\n    node_labels:\n      a: b\n  hosts:\n    n1:\n",
    ["%", "    %", "      %", "        %", "        % # mine", "\n        %\tagain"],
  ],
])("a password on any line of its own in %s stays hidden", (name, text, shapes) => {
  const lines = text.split("\n");
  for (const line of shapes.map((shape) => shape.replace("%", PLANTED))) {
    for (const at of lines.keys()) {
      const typed = lines.toSpliced(at, 0, line).join("\n");
      expect(everything(sideOf(singleFile(typed, name))), typed).not.toContain(PLANTED);
    }
  }
});

describe("the redacted report", () => {
  it("has the real findings on their real lines, and no fixes", () => {
    const { real, view } = sideOf(plantedFiles());
    const outline = ({ findings }: typeof view.report) =>
      findings.map(({ rule, severity, file, line }) => [rule, severity, file, line]);
    expect(outline(view.report)).toEqual(outline(checkPlan(real)));
    expect(view.report.findings.length).toBeGreaterThan(3);
    expect(view.report.findings.flatMap(({ fixes }) => fixes)).toEqual([]);
  });

  it("keeps the words of a finding that rests on public values alone", () => {
    const text = `[OSEv3:children]\nmasters\nnodes\netcd\n[OSEv3:vars]\nopenshift_release="3.9"\n[masters]\nm[1:2]\n[etcd]\nm[1:2]\n[nodes]\nm[1:2]\n`;
    const { real, view } = sideOf(singleFile(text));
    const { findings } = checkPlan(real);
    expect(findings).not.toEqual([]);
    expect(view.report.findings).toEqual(findings.map((finding) => ({ ...finding, fixes: [] })));
  });
});

it("names a changed secret in the diff, and shows only public values", () => {
  const before = plantedFiles();
  const after = mapTexts(before, (text) =>
    text.replaceAll(PLANTED, `${PLANTED}2`).replace("cpus: 4", "cpus: 8"),
  );
  const diff = publicDiff(sideOf(before), sideOf(after));
  expect(JSON.stringify(diff)).not.toContain(PLANTED);
  expect(diff.settings).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: "ansible_password", secret: true, after: null }),
      expect.objectContaining({ name: "frobnicator", kind: "changed", after: null }),
      expect.objectContaining({ name: "slipway_cpus", before: "4", after: "8" }),
    ]),
  );
});
