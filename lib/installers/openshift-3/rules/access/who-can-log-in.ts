import { isMapping } from "../../../../inventory/value.ts";
import { firstDoubt } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Fault, Rule } from "../../../../rules/rule.ts";
import { asking, setting } from "../../../../rules/variable-fixes.ts";
import { byDefault, knownValue, type Origin } from "../../../../topology/fact.ts";
import { agree, count } from "../../../../topology/wording.ts";
import { htpasswdProvider } from "../../settings/login.ts";
import { unlessHidden } from "../conditions.ts";
import { installerFiles } from "../sources.ts";
import { deploymentTypeOf } from "../versions/invalid-deployment-type.ts";
import { HTPASSWD, PROVIDERS, writtenProviders } from "./provider-kinds.ts";

const ALLOW_ALL = "AllowAllPasswordIdentityProvider";
const DENY_ALL = "DenyAllPasswordIdentityProvider";
const USERS = "openshift_master_htpasswd_users";
const USERS_FILE = "openshift_master_htpasswd_file";

export const whoCanLogIn: Rule = {
  id: "who-can-log-in",
  title: "Anybody, or nobody, can log in",
  why: "With no identity provider, origin accepts any name with any password and openshift-enterprise accepts none. An htpasswd provider knows only the users it is given, by their hashes.",
  remedy: `Set ${PROVIDERS}, and for htpasswd list the users as htpasswd -n prints them.`,
  sources: installerFiles(
    "roles/openshift_control_plane/defaults/main.yml",
    "roles/openshift_control_plane/templates/htpasswd.j2",
  ),
  releaseBlind: true,
  *check(context): Outcomes {
    const { cluster } = context;
    const type = deploymentTypeOf(context);
    const providers = writtenProviders(context);
    if (cluster.has(PROVIDERS) ? !providers : !type)
      return yield* firstDoubt([cluster.value(PROVIDERS)], (fact) => fact);
    const kinds = providers?.value.map((one) => (isMapping(one) ? one.kind : one)) ?? [
      type?.includes("enterprise") ? DENY_ALL : ALLOW_ALL,
    ];
    const origin = providers ?? byDefault(null, PROVIDERS);
    const open = kinds.includes(ALLOW_ALL);
    if (open || kinds.every((kind) => kind === DENY_ALL)) {
      const fault = openOrShut(open, origin, context.release);
      yield providers ? fault : unlessHidden(context, fault);
    }
    if (kinds.includes(HTPASSWD)) yield* checkUsers(context, kinds.length === 1 ? origin : null);
  },
};

function openOrShut(open: boolean, origin: Origin, release: string): Fault {
  const provider = htpasswdProvider(release);
  const cause = origin.definition ? `With these identity providers` : `With no ${PROVIDERS}`;
  return {
    subject: open ? "anybody" : "nobody",
    severity: "warning",
    message: `${cause}, ${open ? "anybody can log in, under any name and with any password" : "nobody can log in"}.`,
    consequence: open
      ? "Whoever reaches the API can run pods, and act as any user who has been given rights."
      : "Only system:admin, from a master's shell, can use the cluster.",
    origin,
    fixes: [{ ...setting(PROVIDERS, [provider]), title: "Use an htpasswd file" }],
  };
}

function* checkUsers(context: Context, soleProvider: Origin | null): Outcomes {
  const { cluster } = context;
  if (!knownValue(cluster.flag("openshift_master_manage_htpasswd", true))) return;
  const users = cluster.mapping(USERS);
  if (!users && !cluster.has(USERS_FILE) && soleProvider) {
    yield unlessHidden(context, {
      subject: "no-users",
      severity: "info",
      message: `The only identity provider is an htpasswd file, and neither ${USERS} nor ${USERS_FILE} fills it.`,
      consequence:
        "Nobody can log in until users are added on each master, and the next run of the installer empties the file again.",
      origin: soleProvider,
      variables: [USERS, USERS_FILE],
      fixes: [asking([], USERS_FILE, "/path/to/htpasswd")],
    });
  }
  const hashes = Object.values(knownValue(users) ?? {});
  const plain = hashes.filter(
    (hash) => typeof hash === "string" && !/^(?:\$(?:apr1|2[aby]?)\$|\{SHA\})/.test(hash),
  );
  if (!users || plain.length === 0) return;
  yield {
    subject: "unhashed",
    severity: "warning",
    message: `${count(plain.length, "password")} in ${USERS} ${agree(plain, "is", "are")} not hashed with MD5, bcrypt or SHA-1.`,
    consequence: `${agree(plain, "That user", "Those users")} cannot log in.`,
    origin: users,
  };
}
