import { testRule } from "../../../../plan/testing/rule-tester.ts";
import { plan, warning } from "../testing/examples.ts";
import { claimWithoutVolume } from "./claim-without-volume.ts";

testRule(claimWithoutVolume, {
  valid: [
    plan("a broker that needs no etcd", "3.10"),
    plan("a volume for it", "3.9", "openshift_hosted_etcd_storage_kind=nfs"),
    plan("a plan with no masters yet", "3.9", "", { masters: null }),
    plan("a cloud", "3.9", "openshift_cloudprovider_kind=aws"),
  ],
  invalid: [
    warning(
      plan(
        "lasting metrics for monitoring",
        "3.11",
        "openshift_cluster_monitoring_operator_prometheus_storage_enabled=true",
      ),
      "prometheus claims",
    ),
    warning(plan("the default broker", "3.9"), "Ansible service broker", {
      variables: ["openshift_hosted_etcd_storage_kind"],
    }),
    warning(
      plan(
        "dynamic metrics",
        "3.11",
        "openshift_metrics_install_metrics=true\nopenshift_metrics_cassandra_storage_type=dynamic",
      ),
      "metrics database",
    ),
    warning(
      plan(
        "dynamic logging",
        "3.11",
        "openshift_logging_install_logging=true\nopenshift_logging_es_pvc_dynamic=true",
      ),
      "Elasticsearch",
    ),
  ],
});
