import { isDnsName } from "../../../../rules/names/dns-name.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { shown } from "../../../../rules/uses.ts";
import { asking, removal, rewrite } from "../../../../rules/variable-fixes.ts";
import { byDefault, knownValue } from "../../../../topology/fact.ts";
import { asText } from "../../../../topology/variables.ts";
import { listOf } from "../../../../topology/wording.ts";
import { atLeast, type Release } from "../../releases.ts";
import { metricsEnabled } from "../../switches.ts";
import { checkChoice } from "../settings/invalid-choice.ts";
import { installerFiles } from "../sources.ts";
import { isQuantity, type Volume, volumesOf } from "./volumes.ts";

const KINDS: readonly (readonly [kind: string, first: Release])[] = [
  ["nfs", "3.1"],
  ["openstack", "3.1"],
  ["object", "3.2"],
  ["dynamic", "3.3"],
  ["glusterfs", "3.6"],
  ["hostpath", "3.10"],
  ["vsphere", "3.10"],
];
const MODES = ["ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany"];
const FAILS_LATE = "The install fails near its end, when it creates the volumes.";

export const invalidVolume: Rule = {
  id: "invalid-volume",
  title: "A volume's kind, name, size or access mode is invalid",
  why: "The installer makes the volumes of the registry, metrics and logging last of all, and only then looks at their settings.",
  remedy:
    "Use a kind that the release knows, a size such as 10Gi, and ReadWriteOnce for a host path.",
  sources: installerFiles("roles/lib_utils/action_plugins/generate_pv_pvcs_list.py"),
  *check(context): Outcomes {
    const kinds = KINDS.filter(([, first]) => atLeast(context.release, first)).map(
      ([kind]) => kind,
    );
    for (const volume of volumesOf(context)) {
      yield* checkChoice(context, `${volume.prefix}kind`, kindsFor(context, volume, kinds));
      if (!volume.kind.known || volume.kind.value === "object") continue;
      yield* checkName(context, volume);
      yield* checkSize(context, volume);
      yield* checkModes(context, volume);
    }
  },
};

/** The metrics database takes its own type from the volume's kind, and knows fewer. */
function kindsFor(
  { cluster, release }: Context,
  { prefix }: Volume,
  kinds: readonly string[],
): readonly string[] {
  const inherits =
    prefix.includes("metrics") &&
    atLeast(release, "3.5") &&
    !cluster.has("openshift_metrics_cassandra_storage_type") &&
    knownValue(metricsEnabled(cluster, release)) &&
    !knownValue(cluster.flag("openshift_metrics_heapster_standalone", false));
  return inherits ? ["nfs", "dynamic"] : kinds;
}

function* checkName({ cluster }: Context, { prefix }: Volume): Outcomes {
  const name = `${prefix}volume_name`;
  const stated = cluster.text(name);
  if (!stated?.known || stated.value === "" || isDnsName(stated.value)) return;
  yield {
    subject: name,
    severity: "error",
    message: `${name} is ${shown(stated)}, but a volume's name holds only lower-case letters, digits, - and dots.`,
    consequence: FAILS_LATE,
    origin: stated,
    fixes: [removal(name)],
  };
}

function* checkSize({ cluster }: Context, { prefix }: Volume): Outcomes {
  const name = `${prefix}volume_size`;
  const size = cluster.text(name);
  if (!size?.known || size.value === "" || isQuantity(size.value)) return;
  const [, amount = "10", unit = "G"] = /^(\d+)\s*([MGT])/i.exec(size.value) ?? [];
  yield {
    subject: name,
    severity: "error",
    message: `${name} is ${shown(size)}, which is not a quantity such as 10Gi.`,
    consequence: FAILS_LATE,
    origin: size,
    fixes: [asking([size], name, `${amount}${unit.toUpperCase()}i`)],
  };
}

function* checkModes({ cluster }: Context, { prefix, kind }: Volume): Outcomes {
  const name = `${prefix}access_modes`;
  const usual = prefix.includes("registry") ? "ReadWriteMany" : "ReadWriteOnce";
  const modes = cluster.list(name) ?? byDefault([usual], name);
  if (!modes.known) return;
  const local = knownValue(kind) === "hostpath";
  const unknownMode = modes.value.some((mode) => !MODES.includes(asText(mode) ?? ""));
  if (!unknownMode && !(local && modes.value[0] !== "ReadWriteOnce")) return;
  yield {
    subject: name,
    severity: "error",
    message: unknownMode
      ? `${name} holds something other than ${listOf(MODES, 3, "or")}.`
      : `${prefix}kind is hostpath, which needs ReadWriteOnce in ${name}.`,
    consequence: FAILS_LATE,
    origin: modes.definition ? modes : kind,
    variables: [name, `${prefix}kind`],
    fixes: [{ ...rewrite([modes], name, [local ? "ReadWriteOnce" : usual]), automatic: local }],
  };
}
