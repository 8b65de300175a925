import { LOOKUP, plan, warning } from "../../installers/openshift-3/rules/testing/examples.ts";
import { testRule } from "../../plan/testing/rule-tester.ts";
import { unsharedStorage } from "./unshared-storage.ts";

testRule(unsharedStorage, {
  valid: [
    plan("one replica", "3.11"),
    plan(
      "object storage",
      "3.11",
      "openshift_hosted_registry_replicas=2\nopenshift_hosted_registry_storage_kind=object",
    ),
  ],
  invalid: [
    warning(plan("no storage", "3.11", "openshift_hosted_registry_replicas=2"), "2 replicas"),
    warning(
      plan(
        "a block volume",
        "3.9",
        "openshift_hosted_registry_replicas=3\nopenshift_hosted_registry_storage_kind=openstack",
      ),
      "3 replicas",
    ),
  ],
  undecided: [plan("a lookup", "3.11", `openshift_hosted_registry_replicas=${LOOKUP}`)],
});
