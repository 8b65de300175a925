import { testRule } from "../../../../plan/testing/rule-tester.ts";
import { error, LOOKUP, plan } from "../testing/examples.ts";
import { nodeGroupName } from "./node-group-name.ts";

testRule(nodeGroupName, {
  valid: [
    plan("old nodes during a scale-up", "3.11", "", {
      nodes: "m1",
      new_nodes: "a1 openshift_node_group_name=node-config-compute",
    }),
    plan("the built-in groups", "3.11"),
  ],
  invalid: [
    error(plan("no group", "3.10", "", { nodes: "m1\na[1:2]" }), "m1, a1 and a2 have no", {
      fixes: ["Use node-config-master and node-config-compute"],
    }),
    error(
      plan("a slip", "3.11", "", { nodes: "m1 openshift_node_group_name=node-config-masters" }),
      "built-in groups",
      { fixes: ["Use node-config-master"] },
    ),
    error(
      plan(
        "a built-in group that was replaced",
        "3.11",
        "openshift_node_groups=[{'name': 'own', 'labels': ['a=b']}]",
        { nodes: "m1 openshift_node_group_name=node-config-master" },
      ),
      "replaces the built-in",
    ),
  ],
  undecided: [plan("a lookup", "3.11", `openshift_node_group_name=${LOOKUP}`, { nodes: "m1" })],
});
