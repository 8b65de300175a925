import { expect, it } from "vitest";
import type { Card } from "@/components/board/view/board-view.ts";
import { buildBoard } from "@/components/board/view/build-board.ts";
import { openPlan, singleFile } from "@/lib/plan/plan.ts";
import type { Finding } from "@/lib/topology/finding.ts";
import { matchHosts } from "./filter.ts";

const { cards } = buildBoard(
  openPlan(
    singleFile(`[OSEv3:children]
masters
nodes
[OSEv3:vars]
openshift_release=v3.7
[masters]
East1 slipway_zone=west
[nodes]
n1 openshift_node_labels="{'region': 'infra'}" slipway_zone=east
[slipway_spare]
s1
`),
  ),
);
const findings = new Map([["n1", [{ id: "lone-router", severity: "warning" } as Finding]]]);

it.each([
  ["east", ["East1", "n1"]],
  ["zone:EAST", ["n1"]],
  [" east  role:master ", ["East1"]],
  ["label:region=infra", ["n1"]],
  ["role:spare", ["s1"]],
  ["finding:warning", ["n1"]],
  ["constructor:x", []],
])("%j finds %j", (filter, hosts) => {
  expect([...matchHosts({ filter, cards, findings }).hosts]).toEqual(hosts);
});

it("follows changed cards, findings and words from an earlier run", () => {
  const earlier = matchHosts({ filter: "west", cards, findings });
  const moved = new Map(cards).set("s1", { ...(cards.get("s1") as Card), zone: "west" });
  const warned = new Map([["n1", [{ id: "lone-zone:west", severity: "warning" } as Finding]]]);
  const again = (change: object) => [...matchHosts({ ...earlier, ...change }, earlier).hosts];
  expect(again({ cards: moved })).toEqual(["East1", "s1"]);
  expect(again({ findings: warned })).toEqual(["East1", "n1"]);
  expect(again({ filter: "infra" })).toEqual(["n1"]);
});
