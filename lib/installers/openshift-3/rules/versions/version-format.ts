import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { blame, type KnownUse, shown, usesOf } from "../../../../rules/uses.ts";
import { asking, automatic, rewrite } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import { asText } from "../../../../topology/variables.ts";
import { atLeast, atMost } from "../../releases.ts";
import { installerFiles, SANITIZE_INVENTORY, SANITY_CHECKS, STOPS_AT_ONCE } from "../sources.ts";
import { deploymentTypeOf } from "./invalid-deployment-type.ts";

export const RELEASE = "openshift_release";
export const IMAGE_TAG = "openshift_image_tag";
export const PKG_VERSION = "openshift_pkg_version";

interface Flaw {
  /** Completes "The variable is x, …". */
  readonly problem: string;
  readonly mended: string;
  /** The mended value says just what the written one was meant to. */
  readonly sure?: boolean;
}

const ORIGIN_TAGS = new Map([
  ["3.6", /^v?\d+\.\d+\.\d+(-[\w.-]*)?$/],
  ["3.7", /^v?\d+\.\d+(\.\d+(-[\w.-]*)?)?$/],
  ["3.9", /^v?\d+\.\d+\.\d+(-[\w.-]*)?$/],
  ["3.10", /^v?\d+\.\d+/],
  ["3.11", /^v?\d+\.\d+/],
]);
const ENTERPRISE_TAG = /^v\d+\.\d+(\.\d+)*(-\d+(\.\d+)*)?$/;

export const versionFormat: Rule = {
  id: "version-format",
  title: "A version is written in a form that the installer refuses",
  why: "The release, the image tag and the package version each have their own form. Unquoted, a release is a number, so 3.10 becomes 3.1.",
  remedy: "Write them like v3.11, v3.11.0 and -3.11.0.",
  sources: installerFiles(SANITY_CHECKS, SANITIZE_INVENTORY, "roles/openshift_version/tasks/"),
  *check(context): Outcomes {
    for (const name of [RELEASE, IMAGE_TAG, PKG_VERSION]) {
      for (const use of usesOf(context, name)) {
        if (!use.known) {
          yield { undecided: use.reason };
          continue;
        }
        const flaw = flawOf(context, use);
        if (!flaw) continue;
        const written = typeof use.value === "number" ? spelling(use) : shown(use);
        yield {
          subject: name,
          severity: "error",
          message: `${name} is ${written}, ${flaw.problem}.`,
          consequence: STOPS_AT_ONCE,
          ...blame([use]),
          fixes: [
            flaw.sure
              ? automatic(rewrite([use], name, flaw.mended))
              : asking([use], name, flaw.mended),
          ],
        };
      }
    }
  },
};

export function flawOf(context: Context, use: KnownUse): Flaw | undefined {
  const { name } = use.definition;
  if (name === RELEASE) return releaseFlaw(context, use);
  if (use.value === "" || use.value === null || !atLeast(context.release, "3.6")) return undefined;
  return name === IMAGE_TAG ? tagFlaw(context, use) : packageFlaw(context, use);
}

function spelling(use: KnownUse): string {
  const digits = typeof use.value === "number" && /-?\d[\d.]*/.exec(use.definition.written)?.[0];
  return digits || (asText(use.value) ?? "");
}

function releaseFlaw(context: Context, use: KnownUse): Flaw | undefined {
  const { release } = context;
  const text = spelling(use);
  if (release === "3.1") return undefined;
  if (typeof use.value === "number" && text !== String(use.value)) {
    return {
      problem: `which Ansible reads as the number ${use.value}`,
      mended: `v${text}`,
      sure: true,
    };
  }
  if (typeof use.value === "number" && atMost(release, "3.5")) {
    return { problem: "a number, where this release needs text", mended: `v${text}`, sure: true };
  }
  if (/^v?3\.8(\.|$)/.test(text) && deploymentTypeOf(context) === "openshift-enterprise") {
    return { problem: "which exists only as a step in the upgrade to 3.9", mended: "v3.9" };
  }
  const form = atLeast(release, "3.9") ? /^v?\d+(\.\d+){1,2}$/ : /^v?\d+(\.\d+){1,3}$/;
  if (atMost(release, "3.5") || form.test(text)) return undefined;
  return {
    problem: `which is not of the form v${release} or v${release}.0`,
    mended: `v${release}`,
  };
}

function tagFlaw(context: Context, use: KnownUse): Flaw | undefined {
  const { release, topology } = context;
  const text = spelling(use);
  if (text === "latest") return undefined;
  const enterprise = deploymentTypeOf(context) === "openshift-enterprise";
  const form = enterprise ? ENTERPRISE_TAG : ORIGIN_TAGS.get(release);
  // Up to 3.9 a containerized master's version is the tag less its first character.
  const cutsFirst =
    atMost(release, "3.9") && knownValue(topology.members.master[0]?.machine.containerized.value);
  const lacksV =
    !text.startsWith("v") && (enterprise || cutsFirst || typeof use.value === "number");
  if (lacksV && form?.test(`v${text}`)) {
    return { problem: "which lacks its leading v", mended: `v${text}`, sure: true };
  }
  if (form?.test(text)) return undefined;
  return { problem: `which is not of the form v${release}.0`, mended: `v${release}.0` };
}

function packageFlaw({ release }: Context, use: KnownUse): Flaw | undefined {
  const text = spelling(use);
  if (text.startsWith("-") && typeof use.value === "string") return undefined;
  if (typeof use.value === "number" && text.startsWith("-")) {
    // 3.10 looks for the release in it, and cannot look into a number.
    const harmless = text === String(use.value) && !atLeast(release, "3.10");
    return harmless
      ? undefined
      : { problem: "which Ansible reads as a number", mended: `${text}*` };
  }
  const mended = `-${text.replace(/^v/, "")}`;
  return { problem: "which lacks its leading -", mended, sure: /^-\d+\.\d+\.\d/.test(mended) };
}
