import { testRule } from "../../../../plan/testing/rule-tester.ts";
import { caution, DATABASE, example, fork, KUBE_VIP, refusal, THREE } from "../../testing/plans.ts";
import { evenServers, oneWayIn, ownBalancer } from "./servers.ts";

const server = { s1: null, s2: null };

testRule(evenServers, {
  valid: [example({}), example({ server: THREE }), example({ server, vars: DATABASE })],
  invalid: [
    caution(
      "the two servers",
      { server },
      {
        fixes: ["Add a host as a server", "Make a1 a server", "Make s2 an agent"],
      },
    ),
    caution("etcd has 4 members", fork(KUBE_VIP, ["m1", "m2", "m3", "m4"])),
  ],
});

testRule(oneWayIn, {
  valid: [example({}), example({ server: THREE, vars: { api_endpoint: "api.test" } })],
  invalid: [caution("at s1 alone", { server: THREE }, { variables: ["api_endpoint"] })],
});

testRule(ownBalancer, {
  valid: [example({}), example({ vars: { api_endpoint: "a1" } })],
  invalid: [
    refusal(
      "another name for the server",
      { vars: { api_endpoint: "api.test" } },
      { severity: "info" },
    ),
  ],
});
