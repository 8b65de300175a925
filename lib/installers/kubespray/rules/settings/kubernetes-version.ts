import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Fault, Rule } from "../../../../rules/rule.ts";
import { blame, type KnownUse, knownUsesOf, shown, usesOf } from "../../../../rules/uses.ts";
import { automatic, proposing, rewrite } from "../../../../rules/variable-fixes.ts";
import { asText } from "../../../../topology/variables.ts";
import { listOf } from "../../../../topology/wording.ts";
import {
  installs,
  isPinned,
  KUBE_VERSION,
  newestPatch,
  newestVersion,
  outOfReach,
  parseKubeVersion,
  spellVersion,
  WITH_V,
} from "../../kube-version.ts";
import { factsOf, RELEASES, within } from "../../releases.ts";
import { kubesprayFiles, STOPS_EARLY, VALIDATE } from "../sources.ts";

const NO_CHECKSUM =
  "Kubespray finds no checksum for it, and stops before it has installed anything.";

/** The other versions that lost their `v` in 2.28. */
const UNPREFIXED =
  /^(?:argocd|calico(?:_apiserver|_ctl|_typha)?|cert_manager|cilium(?:_cli)?|cni|dnsautoscaler|etcd|flannel(?:_cni)?|gateway_api|helm|kube_(?:ovn|router|vip)|local_(?:path|volume)_provisioner|metallb|metrics_server|multus|netcheck|pod_infra|runc|skopeo|yq|(?:aws_ebs|azure|cinder|gcp_pd)_csi_plugin)_version$/;

export const kubernetesVersion: Rule = {
  id: "kubernetes-version",
  title: "A version is misspelt, or not one that this Kubespray installs",
  why: "Each release has checksums for about three minor versions of Kubernetes. Versions begin with v up to 2.27, and must not from 2.28.",
  remedy:
    "Write all three numbers in the release's spelling, or plan for a release that has the version.",
  sources: kubesprayFiles(VALIDATE, "roles/kubespray_defaults/vars/main/checksums.yml"),
  *check(context): Outcomes {
    for (const use of usesOf(context, KUBE_VERSION)) {
      if (!use.known) yield { undecided: use.reason };
      else {
        const fault = judge(context, use);
        if (fault) return yield* [{ ...fault, ...blame([use]) }, ...prefixed(context)];
      }
    }
    yield* prefixed(context);
  },
};

function judge(context: Context, use: KnownUse): Fault | null {
  const { release } = context;
  const text = asText(use.value) ?? "";
  const final = text.replace(/-(?:alpha|beta|rc)\.\d+$/, "");
  const version = parseKubeVersion(final);
  const is = `${KUBE_VERSION} is ${shown(use)}`;
  const choose = (value: string): Fault["fixes"] => [rewrite([use], KUBE_VERSION, value)];
  if (!version || version.patch === null) {
    const full = version && typeof use.value === "string" && newestPatch(release, version.minor);
    const suggestion = full ? spellVersion(release, full) : newestVersion(release);
    const message = `${is}, which is no full version such as ${suggestion}.`;
    return {
      severity: "error",
      message,
      consequence: NO_CHECKSUM,
      fixes: [proposing([use], KUBE_VERSION, suggestion)],
    };
  }
  const beyond = outOfReach(version);
  if (beyond && !isPinned(context)) {
    return {
      severity: beyond === "older" ? "info" : "warning",
      message: `${is}, ${beyond} than any that Kubespray ${RELEASES[0]} to ${RELEASES.at(-1)} installs.`,
      consequence: `Slipway knows only those releases, so it checks the groups and networks but not what that Kubespray asserts.`,
    };
  }
  const newest = newestPatch(release, version.minor);
  if (!newest) {
    const minors = factsOf(release).kubernetes.map((one) => one.replace(/\.\d+$/, ""));
    const message = `${is}, and Kubespray ${release} installs only ${listOf(minors, 4)}.`;
    return {
      severity: "error",
      message,
      consequence: NO_CHECKSUM,
      fixes: choose(newestVersion(release)),
    };
  }
  const spelt = spellVersion(release, text.replace(/^v/, ""));
  if (spelt !== text) {
    return {
      severity: "error",
      message: `${is}, but the releases that install it want it ${version.prefixed ? "without" : "with"} a leading v.`,
      consequence: STOPS_EARLY,
      fixes: choose(spelt)?.map(automatic),
    };
  }
  if (installs(release, version) && final === text) return null;
  const what = final === text ? "later than the last patch" : "and no pre-release is among those";
  return {
    severity: isPinned(context) && !context.cluster.has("kubelet_checksums") ? "error" : "warning",
    message: `${is}, ${what} that this Kubespray is known to have a checksum for.`,
    consequence:
      "Unless your checkout is newer or you add the checksums, it stops before it downloads anything.",
    fixes: choose(spellVersion(release, newest)),
  };
}

function* prefixed(context: Context): Iterable<Fault> {
  if (within(context.release, WITH_V)) return;
  for (const name of context.inventory.definitions.keys()) {
    if (!UNPREFIXED.test(name)) continue;
    const use = knownUsesOf(context, name).find(({ value }) => /^v\d/.test(asText(value) ?? ""));
    if (!use) continue;
    yield {
      subject: name,
      severity: "error",
      message: `${name} is ${shown(use)}, but from 2.28 versions have no leading v.`,
      consequence: "Kubespray stops, at the latest when it downloads that version.",
      ...blame([use]),
      fixes: [automatic(rewrite([use], name, String(use.value).slice(1)))],
    };
  }
}
