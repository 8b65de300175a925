import type { Outcomes } from "../../../rules/outcomes.ts";
import type { Rule } from "../../../rules/rule.ts";
import { blame, knownUsesOf, shown } from "../../../rules/uses.ts";
import { rewrite } from "../../../rules/variable-fixes.ts";
import { asText } from "../../../topology/variables.ts";
import { ROOT_DEVICE } from "../variables.ts";
import { ask } from "./ask.ts";
import { REFUSED } from "./sources.ts";

const DEVICE = /^\/dev\/(?:disk\/by-path\/)?[^/]+$/;

export const invalidRootDevice: Rule = {
  id: "invalid-root-device",
  title: "A root disk is named in a way that the installer refuses",
  why: "The disk is named by a path directly under /dev/ or /dev/disk/by-path/. Paths by ID or label are not taken.",
  remedy: "Use a path under /dev/disk/by-path/, which stays the same from boot to boot.",
  sources: ["openshift/installer: pkg/types/baremetal/validation/platform.go"],
  releaseBlind: true,
  *check(context): Outcomes {
    const wrong = knownUsesOf(context, ROOT_DEVICE).filter(
      ({ value }) => value !== null && value !== "" && !DEVICE.test(asText(value) ?? ""),
    );
    const [first] = wrong;
    if (!first) return;
    const path = `/dev/${asText(first.value)}`;
    const alike = wrong.filter(({ value }) => value === first.value);
    yield {
      severity: "error",
      message: `The root disk ${shown(first)} is no path directly under /dev/ or /dev/disk/by-path/.`,
      consequence: REFUSED,
      ...blame(wrong),
      fixes: [
        /^\/dev\/[a-z]\w+$/.test(path) && !first.secret
          ? rewrite(alike, ROOT_DEVICE, path)
          : ask({ variable: ROOT_DEVICE, what: "root disk", example: "/dev/sda" }, first),
      ],
    };
  },
};
