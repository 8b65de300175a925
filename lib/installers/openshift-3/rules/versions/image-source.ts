import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { asking, removal, rewrite } from "../../../../rules/variable-fixes.ts";
import type { KnownFact } from "../../../../topology/fact.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { atLeast } from "../../releases.ts";
import { unlessHidden } from "../conditions.ts";
import { supplying } from "../settings/supplying.ts";
import { installerFiles, SANITY_CHECKS, STOPS_AT_ONCE } from "../sources.ts";
import { deploymentTypeOf } from "./invalid-deployment-type.ts";

const URL_NAME = "oreg_url";
const USER = "oreg_auth_user";
const PASSWORD = "oreg_auth_password";
const RED_HAT = "registry.redhat.io";
// biome-ignore lint/suspicious/noTemplateCurlyInString: the installer's own syntax
const NAME_PATTERN = "${component}:${version}";

export const imageSource: Rule = {
  id: "image-source",
  title: "The cluster's images cannot be pulled",
  why: `${RED_HAT}, the enterprise default in 3.11, needs an account. ${URL_NAME} is a pattern from which every image's name is made.`,
  remedy: `Set both ${USER} and ${PASSWORD}, and end ${URL_NAME} in ${NAME_PATTERN}.`,
  sources: installerFiles(
    SANITY_CHECKS,
    "roles/container_runtime/tasks/registry_auth.yml",
    "inventory/hosts.example",
  ),
  *check(context): Outcomes {
    const url = context.cluster.text(URL_NAME);
    if (url && !url.known) yield { undecided: url.reason };
    else yield* credentials(context, url);
    if (!url?.known || url.value === "") return;
    if (/\$\{component\}/.test(url.value)) return yield* withScheme(url);
    const product = deploymentTypeOf(context) === "origin" ? "openshift/origin" : "openshift3/ose";
    yield {
      subject: URL_NAME,
      severity: "error",
      message: `${URL_NAME} does not end in ${NAME_PATTERN}, so every image gets the same name.`,
      consequence:
        "No pod can start, because the images for pods, deployers and routers are not found.",
      origin: url,
      fixes: [
        asking([url], URL_NAME, `registry.example.com/${product}-${NAME_PATTERN}`),
        removal(URL_NAME),
      ],
    };
  },
};

function* withScheme(url: KnownFact<string>): Outcomes {
  const bare = url.value.replace(/^https?:\/\//, "");
  if (bare === url.value) return;
  yield {
    subject: URL_NAME,
    severity: "error",
    message: `${URL_NAME} begins with a scheme, but is the pattern of an image's name.`,
    consequence: "No image can be pulled under such a name.",
    origin: url,
    fixes: url.secret ? [] : [{ ...rewrite([url], URL_NAME, bare), title: "Drop the scheme" }],
  };
}

function* credentials(context: Context, url: KnownFact<string> | null): Outcomes {
  const { cluster, release } = context;
  if (!atLeast(release, "3.4") || cluster.has(PASSWORD)) return;
  const fromRedHat = url
    ? url.value.includes(RED_HAT)
    : deploymentTypeOf(context) === "openshift-enterprise";
  const required = release === "3.11" && fromRedHat;
  if (!required && !cluster.has(USER)) return;
  const names = [USER, PASSWORD].filter((name) => !cluster.has(name));
  yield unlessHidden(context, {
    subject: PASSWORD,
    severity: "error",
    message: required
      ? `The images come from ${RED_HAT}, but ${listOf(names)} ${agree(names, "is", "are")} not set.`
      : `${USER} is set, but ${PASSWORD} is not.`,
    consequence: required
      ? STOPS_AT_ONCE
      : "Logging in to the registry fails, and the install with it.",
    origin: cluster.value(USER) ?? undefined,
    variables: names,
    fixes: [supplying(names)],
  });
}
