import {
  ansibleBool,
  isList,
  isMapping,
  type Mapping,
  toMapping,
  type Value,
} from "../../../../inventory/value.ts";
import { firstDoubt } from "../../../../rules/machines.ts";
import { nearest } from "../../../../rules/nearest.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { rewrite } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import { asText } from "../../../../topology/variables.ts";
import { listOf } from "../../../../topology/wording.ts";
import { atLeast } from "../../releases.ts";
import { isContainerized } from "../containerized/hosts.ts";
import { installerFiles, SANITY_CHECKS, STOPS_PART_WAY } from "../sources.ts";
import {
  FILE_KEYS,
  HTPASSWD,
  PROVIDERS,
  type ProviderKind,
  providerKinds,
  spellings,
  writtenProviders,
} from "./provider-kinds.ts";

const COMMON_KEYS = ["name", "kind", "login", "challenge", "mappingMethod"];
const USUAL_FILE = "/etc/origin/master/htpasswd";
const MAPPING_METHODS = ["add", "claim", "generate", "lookup"];
const USER_FIELDS = ["id", "email", "name", "preferredUsername", "preferred_username"];

interface Flaw {
  /** Completes "The identity provider x …". Never quotes a value but the kind. */
  readonly problem: string;
  readonly mend?: {
    readonly title: string;
    readonly provider: Mapping;
    readonly automatic?: boolean;
  };
}

export const identityProvider: Rule = {
  id: "identity-provider",
  title: "An identity provider is malformed",
  why: "Each kind of provider has its required and optional keys, and the installer refuses any other. From 3.10 the htpasswd file has a fixed place, and naming one is refused.",
  remedy: "Correct the key that the finding names.",
  sources: [
    ...installerFiles(
      "roles/lib_utils/filter_plugins/openshift_master.py",
      SANITY_CHECKS,
      "roles/openshift_master/templates/docker-cluster/",
    ),
    "openshift/origin: ValidateLDAPClientConfig",
  ],
  *check(context): Outcomes {
    const providers = writtenProviders(context);
    if (!providers) return yield* firstDoubt([context.cluster.value(PROVIDERS)], (fact) => fact);
    const names = new Set<Value | undefined>();
    for (const [index, provider] of providers.value.entries()) {
      if (typeof provider === "string" && provider.includes("{{")) continue;
      const entry = isMapping(provider) ? provider : {};
      const flaw = names.has(entry.name)
        ? { problem: "has the same name as another" }
        : flawOf(context, entry);
      if (entry.name !== undefined) names.add(entry.name);
      if (!flaw) continue;
      const { mend } = flaw as Flaw;
      const fix =
        mend && rewrite([providers], PROVIDERS, providers.value.with(index, mend.provider));
      yield {
        subject: String(index + 1),
        severity: "error",
        message: `The identity provider ${asText(entry.name) ?? index + 1} ${flaw.problem}.`,
        consequence: STOPS_PART_WAY,
        origin: providers,
        fixes: fix ? [{ ...fix, title: mend.title, automatic: mend.automatic }] : [],
      };
    }
  },
};

function flawOf(context: Context, provider: Mapping): Flaw | undefined {
  const { name, kind } = provider;
  if (name === undefined || typeof kind !== "string") return { problem: "needs a name and a kind" };
  if (kind.includes("{{")) return undefined;
  const kinds = providerKinds(context.release);
  const spec = kinds.get(kind);
  if (!spec) {
    const near = nearest(kind, [...kinds.keys()]);
    const mend = near ? { title: `Use ${near}`, provider: { ...provider, kind: near } } : undefined;
    return { problem: `is of the unknown kind ${kind}`, mend };
  }
  return (
    keyFlaw(context, provider, spec) ??
    lackingFile(context, provider) ??
    unmountedFile(context, provider) ??
    ldapFlaw(provider) ??
    valueFlaw(context, provider)
  );
}

function keyFlaw(
  context: Context,
  provider: Mapping,
  { required, optional }: ProviderKind,
): Flaw | undefined {
  const keys = Object.keys(provider);
  const allowed = [...COMMON_KEYS, ...required, ...(optional ?? keys)].flatMap(spellings);
  const extra = keys.filter(
    (key) => !allowed.includes(key) || isRefusedFile(context, provider, key),
  );
  const [first] = extra;
  if (first !== undefined) {
    const file = provider.kind === HTPASSWD && FILE_KEYS.includes(first);
    const meant = file
      ? undefined
      : (allowed.find((key) => key.toLowerCase() === first.toLowerCase()) ??
        nearest(first, allowed));
    const entries = Object.entries(provider).flatMap(([key, value]): [string, Value][] =>
      extra.includes(key) ? (key === first && meant ? [[meant, value]] : []) : [[key, value]],
    );
    return {
      problem: `has the key ${listOf(extra)}, which this release does not take`,
      mend: {
        title: meant ? `Rename it to ${meant}` : `Remove ${listOf(extra)}`,
        provider: toMapping(entries),
        automatic: file && extra.length === 1,
      },
    };
  }
  const lacking = required.filter((key) => !spellings(key).some((one) => one in provider));
  return lacking.length > 0 ? { problem: `lacks ${listOf(lacking)}` } : undefined;
}

/** `file` gets past the filter, but not past the first checks unless the installer manages the file. */
function isRefusedFile({ cluster, release }: Context, { kind }: Mapping, key: string): boolean {
  if (kind !== HTPASSWD || key !== "file" || !atLeast(release, "3.10")) return false;
  return knownValue(cluster.flag("openshift_master_manage_htpasswd", release === "3.10")) === false;
}

function valueFlaw({ release }: Context, provider: Mapping): Flaw | undefined {
  const method = provider.mappingMethod ?? provider.mapping_method ?? "claim";
  if (typeof method === "string" && !method.includes("{{") && !MAPPING_METHODS.includes(method)) {
    return { problem: `has a mapping method other than ${listOf(MAPPING_METHODS, 4, "or")}` };
  }
  const browserOnly =
    provider.kind === "GoogleIdentityProvider" || provider.kind === "GitHubIdentityProvider";
  if (browserOnly && atLeast(release, "3.7") && ansibleBool(provider.challenge ?? false)) {
    const mend = {
      title: "Switch challenge off",
      provider: { ...provider, challenge: "false" },
      automatic: true,
    };
    return { problem: "has challenge on, which its kind does not allow", mend };
  }
  const fields = provider.attributes ?? provider.claims;
  if (!isMapping(fields)) return undefined;
  const wrong = Object.entries(fields).find(
    ([key, value]) =>
      !USER_FIELDS.includes(key) || !(isList(value) || String(asText(value)).includes("{{")),
  );
  return (
    wrong && {
      problem: `maps the user's ${wrong[0]}, where it takes a list for each of id, email, name and preferredUsername`,
    }
  );
}

/** The filter takes several spellings, but the tasks that make the file read only `filename`. */
function lackingFile({ release }: Context, provider: Mapping): Flaw | undefined {
  if (provider.kind !== HTPASSWD || atLeast(release, "3.10") || "filename" in provider)
    return undefined;
  const filename = FILE_KEYS.map((key) => provider[key]).find(Boolean) ?? USUAL_FILE;
  const others = Object.entries(provider).filter(([key]) => !FILE_KEYS.includes(key));
  const mend = { title: "Add filename", provider: toMapping([...others, ["filename", filename]]) };
  return { problem: "lacks filename, which this release needs", mend };
}

const MOUNTED = /^\/(?:etc\/(?:origin|pki)|var\/(?:lib\/origin|log))\/|^[^/]/;

/** The installer writes the file on the host, of which a containerized master sees a few folders. */
function unmountedFile({ topology, release }: Context, provider: Mapping): Flaw | undefined {
  const [master] = topology.members.master;
  if (
    provider.kind !== HTPASSWD ||
    atLeast(release, "3.10") ||
    !master ||
    !isContainerized(master.machine)
  )
    return undefined;
  if (MOUNTED.test(asText(provider.filename) || "-")) return undefined;
  return {
    problem: "keeps its file outside /etc/origin, where the master's container cannot read it",
    mend: { title: `Use ${USUAL_FILE}`, provider: { ...provider, filename: USUAL_FILE } },
  };
}

function ldapFlaw(provider: Mapping): Flaw | undefined {
  const { kind, insecure = false, url, ca } = provider;
  if (kind !== "LDAPPasswordIdentityProvider") return undefined;
  if (!/^(?:ldaps?:|\{\{)/i.test(asText(url) ?? "")) {
    return { problem: "has a url that begins with neither ldap:// nor ldaps://" };
  }
  const [account, password] = ["bindDN", "bindPassword"].map((key) =>
    spellings(key).some((one) => provider[one]),
  );
  if (account !== password) return { problem: "needs both bindDN and bindPassword, or neither" };
  if (!ansibleBool(insecure)) return undefined;
  if (!ca && !asText(url)?.startsWith("ldaps://")) return undefined;
  return {
    problem: `is insecure, which does not go with ${ca ? "a ca" : "an ldaps URL"}`,
    mend: { title: "Switch insecure off", provider: { ...provider, insecure: "false" } },
  };
}
