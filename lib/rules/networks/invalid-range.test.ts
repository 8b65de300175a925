import {
  error,
  LOOKUP,
  plan,
  warning,
} from "../../installers/openshift-3/rules/testing/examples.ts";
import { testRule } from "../../plan/testing/rule-tester.ts";
import { invalidRange } from "./invalid-range.ts";

testRule(invalidRange, {
  valid: [
    plan("the defaults", "3.11"),
    plan(
      "Docker's own address in its range",
      "3.11",
      "openshift_docker_options=--bip=172.18.0.1/16",
    ),
  ],
  invalid: [
    error(plan("no prefix length", "3.11", "openshift_portal_net=172.30.0.0"), "not a range"),
    warning(
      plan("an address from the middle", "3.11", "osm_cluster_network_cidr=10.1.0.0/14"),
      "10.0.0.0/14",
    ),
  ],
  undecided: [plan("a lookup", "3.11", `openshift_portal_net=${LOOKUP}`)],
});
