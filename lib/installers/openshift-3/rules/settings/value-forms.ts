import { readLiteral } from "../../../../inventory/python/read-literal.ts";
import { isMapping, type Value } from "../../../../inventory/value.ts";
import { byDefault, type Fact } from "../../../../topology/fact.ts";
import type { Topology } from "../../../../topology/model.ts";
import { asNumber, asText } from "../../../../topology/variables.ts";
import { listOf } from "../../../../topology/wording.ts";
import { prefixed } from "../../../shared/prefixed.ts";
import { atLeast, RELEASES, since } from "../../releases.ts";
import {
  type Condition,
  type Conditional,
  switchedOn,
  withLogging,
  withManagement,
  withMetrics,
  withOutsideDatabase,
  withRegistry,
} from "../conditions.ts";
import { isQuantity } from "../storage/volumes.ts";

export interface ValueForm extends Conditional {
  readonly names: RegExp;
  /** Follows the variable's name. */
  readonly problem: string;
  readonly example?: string;
  /** What comes of it, where the install itself passes. */
  readonly harm?: string;
  accepts(value: Value): boolean;
}

function count(names: RegExp, when: Condition): ValueForm {
  return {
    names,
    releases: RELEASES,
    when: [when],
    accepts: (value) => Number.isInteger(asNumber(value)) && Number(value) >= 0,
    problem: "is not a whole number",
    example: "1",
  };
}

function size(names: RegExp, when: Condition): ValueForm {
  return {
    names,
    releases: since("3.5"),
    when: [when],
    accepts: (value) => isQuantity(asText(value) ?? ""),
    problem: "is not a quantity such as 8Gi",
    example: "8Gi",
  };
}

function dockerFrom(least: string): ValueForm {
  return {
    names: /^docker_version$/,
    releases: since("3.2"),
    when: [],
    // Unquoted, 1.10 is the number 1.1, and is compared as that.
    accepts: (value) => (asText(value) ?? "").localeCompare(least, "en", { numeric: true }) >= 0,
    problem: `is older than ${least}, the least that this release takes`,
  };
}

const DATABASE_KEYS = prefixed("DATABASE_", "USER PASSWORD IP PORT NAME");
const MOUNTED = /^(?:\/var\/(?:lib|log)\/origin|\/etc\/origin\/(?:master|cloudprovider))\/|^[^/]/;

function auditPath(key: string, harm?: string): ValueForm {
  return {
    names: /^openshift_master_audit_config$/,
    releases: since("3.10"),
    when: [],
    accepts: (value) => {
      // With JSON's true in it, the value of an INI file is text until the installer reads it.
      const config = typeof value === "string" ? readLiteral(value, { json: true })?.value : value;
      return !isMapping(config) || MOUNTED.test(asText(config[key]) || "-");
    },
    problem: `has its ${key} outside /etc/origin/master, /var/lib/origin and /var/log/origin, the folders that the API's pod can reach`,
    ...(harm ? { harm } : {}),
  };
}

function imagePrefix(names: RegExp, when: Condition): ValueForm {
  return {
    names,
    releases: since("3.5"),
    when: [when],
    accepts: (value) => /[/_-]$/.test(asText(value) ?? ""),
    problem: "ends in neither / nor -, and each image's name is joined straight to it",
  };
}

function isProxy(value: Value): boolean {
  const text = asText(value) ?? "";
  return URL.canParse(text.includes("://") ? text : `http://${text}`);
}

export function valueForms(release: string): readonly ValueForm[] {
  return [
    count(/^openshift_hosted_router_replicas$/, switchedOn("openshift_hosted_manage_router", true)),
    count(/^openshift_hosted_registry_replicas$/, withRegistry),
    count(/^openshift_metrics_(?:cassandra|hawkular)_replicas$/, withMetrics),
    size(/^openshift_logging_(?:es_pvc_size|(?:es|kibana|fluentd)_memory_limit)$/, withLogging),
    size(
      /^openshift_metrics_(?:cassandra_pvc_size|(?:cassandra|hawkular|heapster)_(?:limits|requests)_memory)$/,
      withMetrics,
    ),
    imagePrefix(/^openshift_metrics_image_prefix$/, withMetrics),
    imagePrefix(/^openshift_logging_image_prefix$/, withLogging),
    {
      names: /^glusterfs_zone$/,
      releases: since("3.6"),
      when: [],
      accepts: (value) => Number.isInteger(asNumber(value)),
      problem: "is not a whole number, as heketi's zones are",
      example: "1",
    },
    {
      names: /^openshift_https?_proxy$/,
      releases: RELEASES,
      when: [],
      accepts: isProxy,
      problem: "is not a URL such as http://proxy.example.com:3128",
      harm: "Docker and the masters cannot use the proxy, so no image comes from outside.",
    },
    {
      names: /^openshift_no_proxy$/,
      releases: RELEASES,
      when: [],
      accepts: (value) => !asText(value)?.includes("*."),
      problem: "has a wildcard, where a domain is written as .example.com",
      harm: "Requests for that domain may still go through the proxy.",
    },
    dockerFrom(atLeast(release, "3.10") ? "1.13" : "1.9.1"),
    auditPath("policyFile"),
    auditPath(
      "auditFilePath",
      "The log is lost with the pod, and the next run of the installer stops at this path.",
    ),
    {
      names: /^(?:osm_)?etcd_image$/,
      releases: ["3.11"],
      when: [({ topology }) => etcdOnMaster(topology)],
      accepts: (value) => asText(value)?.includes(":") ?? false,
      problem: "names no tag",
    },
    {
      names: /^openshift_management_template_parameters$/,
      releases: since("3.7"),
      when: [withOutsideDatabase, withManagement],
      accepts: (value) => !isMapping(value) || DATABASE_KEYS.every((key) => key in value),
      problem: `lacks one of ${listOf(DATABASE_KEYS, 5)}, which an outside database needs`,
    },
    {
      names: /^openshift_additional_projects$/,
      releases: since("3.7"),
      when: [],
      accepts: (value) =>
        !isMapping(value) ||
        Object.values(value).every((one) => isMapping(one) && "default_node_selector" in one),
      problem: "has a project with no default_node_selector, which may be empty but not absent",
    },
  ];
}

function etcdOnMaster({ members }: Topology): Fact<boolean> {
  return byDefault(members.etcd.some(({ machine }) => machine.roles.includes("master")));
}
