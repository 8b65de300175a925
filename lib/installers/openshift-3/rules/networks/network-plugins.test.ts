import { testRule } from "../../../../plan/testing/rule-tester.ts";
import { error, LOOKUP, plan, warning } from "../testing/examples.ts";
import { networkPlugins } from "./network-plugins.ts";

const OFF = "openshift_use_openshift_sdn=false";

testRule(networkPlugins, {
  valid: [
    plan("Flannel alone", "3.3", "openshift_use_flannel=true\nopenshift_use_openshift_sdn=false"),
    plan("one of your own", "3.11", `${OFF}\nos_sdn_network_plugin_name=cni`),
  ],
  invalid: [
    error(
      plan("Flannel beside the default", "3.3", "openshift_use_flannel=true"),
      "the first by default",
      { fixes: ["Keep only flannel", "Keep only openshift_sdn"] },
    ),
    warning(plan("that, before it was checked", "3.1", "openshift_use_flannel=true"), "both on"),
    warning(plan("none", "3.11", OFF), "no other network plugin"),
    error(plan("Flannel on 3.11", "3.11", `${OFF}\nopenshift_use_flannel=true`), "no playbook"),
    warning(plan("Calico by another name", "3.11", `${OFF}\nopenshift_use_calico=true`), "not cni"),
    error(
      plan(
        "Calico without CNI",
        "3.9",
        "openshift_use_calico=true\nopenshift_use_openshift_sdn=false",
      ),
      "is not cni",
    ),
  ],
  undecided: [plan("a lookup", "3.9", `openshift_use_calico=${LOOKUP}`)],
});
