import { testRule } from "../../../../plan/testing/rule-tester.ts";
import { error, LOOKUP, plan, vaulted } from "../testing/examples.ts";
import { missingSetting } from "./missing-setting.ts";

const S3 = ["kind=object", "provider=s3", "s3_bucket=b", "s3_region=r"]
  .map((line) => `openshift_hosted_registry_storage_${line}`)
  .join("\n");

testRule(missingSetting, {
  valid: [
    plan("aws before it needed an id", "3.6", "openshift_cloudprovider_kind=aws"),
    plan("S3 with an instance role", "3.6", S3),
    plan(
      "a registry that is not managed",
      "3.9",
      "openshift_hosted_manage_registry=False\nopenshift_hosted_registry_storage_kind=object",
    ),
  ],
  invalid: [
    error(
      plan("an autoscaler with no keys", "3.11", "openshift_cluster_autoscaler_install=true"),
      "autoscaler_aws_secret_key",
    ),
    error(
      plan(
        "Swift on 3.5",
        "3.5",
        [
          "kind=object",
          "provider=swift",
          "swift_authurl=a",
          "swift_username=a",
          "swift_password=a",
          "swift_container=a",
        ]
          .map((line) => `openshift_hosted_registry_storage_${line}`)
          .join("\n"),
      ),
      "swift_domainid",
    ),
    error(plan("aws", "3.7", "openshift_cloudprovider_kind=aws"), "needs openshift_clusterid"),
    error(
      plan(
        "vSphere",
        "3.9",
        "openshift_cloudprovider_kind=vsphere\nopenshift_cloudprovider_vsphere_host=vc",
      ),
      "_datastore",
    ),
    error(plan("S3 without keys", "3.5", S3), "s3_accesskey"),
    error(
      plan("metrics without a subdomain", "3.6", "openshift_hosted_metrics_deploy=true"),
      "openshift_master_default_subdomain",
    ),
    error(
      plan(
        "the broker on Docker Hub",
        "3.6",
        "openshift_enable_service_catalog=true\nansible_service_broker_install=true",
      ),
      "registry_user",
    ),
    error(
      plan("outside GlusterFS", "3.9", "openshift_storage_glusterfs_is_native=False", {
        glusterfs: "g1",
      }),
      "heketi_url",
    ),
    error(
      plan(
        "management with nowhere to store",
        "3.9",
        "openshift_management_install_management=true",
      ),
      "no nfs host",
    ),
  ],
  undecided: [
    plan("a cloud from a lookup", "3.9", `openshift_cloudprovider_kind=${LOOKUP}`),
    vaulted(plan("beside a vault", "3.7", "openshift_cloudprovider_kind=aws")),
  ],
});
