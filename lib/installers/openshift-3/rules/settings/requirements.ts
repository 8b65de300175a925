import { prefixed } from "../../../shared/prefixed.ts";
import { between, since, until } from "../../releases.ts";
import {
  type Conditional,
  defined,
  equals,
  hasHosts,
  not,
  switchedOn,
  withCatalog,
  withLogging,
  withManagement,
  withOutsideDatabase,
  withRegistry,
} from "../conditions.ts";
import { deployedAs } from "../versions/invalid-deployment-type.ts";

export interface Requirement extends Conditional {
  /** Fits before "needs": "The aws cloud provider". */
  readonly feature: string;
  /** Of a nested list, any one will do. */
  readonly needs: readonly (string | readonly string[])[];
  /** Refused in the first checks, rather than once the feature is reached. */
  readonly early?: boolean;
}

const CLOUD = "openshift_cloudprovider_kind";
const REGISTRY = "openshift_hosted_registry_storage_";

function cloud(
  kind: string,
  releases: readonly string[],
  needs: Requirement["needs"],
): Requirement {
  return {
    feature: `The ${kind} cloud provider`,
    releases,
    when: [equals(CLOUD, kind)],
    needs,
    early: true,
  };
}

function bucket(provider: string, releases: readonly string[], suffixes: string): Requirement {
  return {
    feature: `A registry on ${provider}`,
    releases,
    when: [
      equals(`${REGISTRY}provider`, provider),
      equals(`${REGISTRY}kind`, "object"),
      withRegistry,
    ],
    needs: prefixed(`${REGISTRY}${provider}_`, suffixes),
  };
}

function cloudRequirements(): Requirement[] {
  const openstack = "openshift_cloudprovider_openstack_";
  return [
    cloud("aws", since("3.7"), ["openshift_clusterid"]),
    cloud(
      "vsphere",
      since("3.9"),
      prefixed("openshift_cloudprovider_vsphere_", "username password host datacenter datastore"),
    ),
    cloud(
      "azure",
      since("3.10"),
      prefixed(
        "openshift_cloudprovider_azure_",
        "client_id client_secret tenant_id subscription_id resource_group location",
      ),
    ),
    { ...cloud("gce", since("3.9"), prefixed("openshift_gcp_", "project prefix")), early: false },
    {
      feature: "The openstack cloud provider",
      releases: since("3.2"),
      // With none of them set, the configuration file is the user's to put in place.
      when: [
        equals(CLOUD, "openstack"),
        not(defined(`${openstack}conf_file`)),
        defined(`${openstack}auth_url`),
      ],
      needs: [
        ...prefixed(openstack, "username password"),
        prefixed(openstack, "tenant_name tenant_id"),
      ],
    },
  ];
}

function storageRequirements(): Requirement[] {
  const gluster = "openshift_storage_glusterfs_";
  return [
    {
      feature: "A registry on object storage",
      releases: since("3.2"),
      when: [equals(`${REGISTRY}kind`, "object"), withRegistry],
      needs: [`${REGISTRY}provider`],
    },
    bucket("s3", between("3.2", "3.5"), "accesskey secretkey bucket region"),
    bucket("s3", since("3.6"), "bucket region"),
    bucket("azure_blob", since("3.5"), "accountname accountkey container"),
    bucket("azure_blob", between("3.5", "3.7"), "realm"),
    bucket("swift", since("3.5"), "authurl username password container"),
    bucket("swift", ["3.5", "3.6"], "domainid"),
    bucket("gcs", since("3.5"), "bucket"),
    {
      feature: "A registry on a Cinder volume",
      releases: until("3.7"),
      when: [equals(`${REGISTRY}kind`, "openstack"), switchedOn(`${REGISTRY}create_pv`, true)],
      needs: prefixed(`${REGISTRY}openstack_`, "filesystem volumeID"),
    },
    {
      feature: "CloudFront",
      releases: since("3.5"),
      when: [defined(`${REGISTRY}s3_cloudfront_baseurl`), equals(`${REGISTRY}provider`, "s3")],
      needs: prefixed(`${REGISTRY}s3_cloudfront_`, "privatekeyfile keypairid"),
    },
    {
      feature: "GlusterFS with its own heketi",
      releases: since("3.6"),
      when: [
        not(switchedOn(`${gluster}is_native`, true)),
        not(switchedOn(`${gluster}heketi_is_native`)),
        hasHosts("glusterfs"),
      ],
      needs: [`${gluster}heketi_url`],
    },
    {
      feature: "The EFS provisioner",
      releases: since("3.5"),
      when: [switchedOn("openshift_provisioners_efs")],
      needs: prefixed(
        "openshift_provisioners_efs_",
        "fsid region aws_access_key_id aws_secret_access_key",
      ),
    },
    {
      feature: "Elasticsearch on a host's disk",
      releases: ["3.11"],
      when: [equals("openshift_logging_elasticsearch_storage_type", "hostmount"), withLogging],
      needs: ["openshift_logging_elasticsearch_hostmount_path"],
    },
  ];
}

function componentRequirements(): Requirement[] {
  const broker = "ansible_service_broker_";
  const calico = prefixed("calico_etcd_", "ca_cert_file cert_file key_file endpoints");
  const autoscaler = "openshift_cluster_autoscaler_";
  const managementStorage = "openshift_management_storage_class";
  return [
    {
      feature: "Metrics",
      releases: until("3.6"),
      when: [switchedOn("openshift_hosted_metrics_deploy")],
      needs: [["openshift_master_default_subdomain", "osm_default_subdomain"]],
    },
    {
      feature: "The Ansible service broker on Docker Hub",
      releases: ["3.6"],
      when: [switchedOn(`${broker}install`), withCatalog, deployedAs("origin")],
      needs: prefixed(`${broker}registry_`, "user password organization"),
    },
    {
      feature: "A re-encrypting registry route",
      releases: since("3.7"),
      when: [equals("openshift_hosted_registry_routetermination", "reencrypt"), withRegistry],
      needs: ["openshift_hosted_registry_routecertificates"],
    },
    {
      feature: "Calico with its own etcd",
      releases: since("3.6"),
      when: [defined("calico_etcd_endpoints"), switchedOn("openshift_use_calico")],
      needs: calico,
    },
    {
      feature: "The ACI network plugin",
      releases: since("3.10"),
      when: [switchedOn("openshift_use_aci")],
      needs: ["aci_deployment_yaml_file"],
      early: true,
    },
    {
      feature: "The cluster autoscaler",
      releases: ["3.11"],
      when: [
        switchedOn(`${autoscaler}install`),
        equals(`${autoscaler}cloud_provider`, "aws", "aws"),
      ],
      needs: [
        [`${autoscaler}aws_key`, "openshift_cloudprovider_aws_access_key"],
        [`${autoscaler}aws_secret_key`, "openshift_cloudprovider_aws_secret_key"],
      ],
    },
    {
      feature: "Management with an outside database",
      releases: since("3.7"),
      when: [withOutsideDatabase, withManagement],
      needs: ["openshift_management_template_parameters"],
    },
    {
      feature: "Management on an outside NFS server",
      releases: since("3.7"),
      when: [equals(managementStorage, "nfs_external"), withManagement],
      needs: ["openshift_management_storage_nfs_external_hostname"],
    },
    {
      feature: "Management on NFS, with no nfs host,",
      releases: since("3.7"),
      when: [withManagement, equals(managementStorage, "nfs", "nfs"), not(hasHosts("nfs"))],
      needs: ["openshift_management_storage_nfs_local_hostname"],
    },
    {
      feature: "Management, still a beta,",
      releases: ["3.7"],
      when: [withManagement, deployedAs("openshift-enterprise")],
      needs: ["openshift_management_install_beta"],
    },
    {
      feature: "Management on cloud storage",
      releases: since("3.7"),
      when: [equals(managementStorage, "cloudprovider"), withManagement],
      needs: [CLOUD],
    },
  ];
}

export function requirements(): readonly Requirement[] {
  return [...cloudRequirements(), ...storageRequirements(), ...componentRequirements()];
}
