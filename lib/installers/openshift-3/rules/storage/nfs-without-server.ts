import { firstDoubt, namesOf } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { setting } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import type { Fix } from "../../../../topology/finding.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { unlessHidden } from "../conditions.ts";
import { installerFiles } from "../sources.ts";
import { isReadBy } from "../variables/known-variables.ts";
import { volumesOf } from "./volumes.ts";

export const nfsWithoutServer: Rule = {
  id: "nfs-without-server",
  title: "A volume is on NFS, but there is no server",
  why: "An NFS volume lives on the server that its _storage_host names or else on the host in the nfs group, which the installer sets up.",
  remedy: "Add an nfs host, or name your own server.",
  sources: installerFiles("roles/lib_utils/action_plugins/generate_pv_pvcs_list.py"),
  *check(context): Outcomes {
    const { cluster, inventory, topology } = context;
    if (topology.members.nfs.length > 0) return;
    const volumes = volumesOf(context);
    yield* firstDoubt(volumes, ({ kind }) => kind);
    // 3.7 to 3.10 copy the old names of the logging and metrics variables to the new ones.
    const served = (prefix: string): boolean =>
      [
        prefix,
        prefix.replace("openshift_", "openshift_hosted_"),
        prefix.replace("_hosted_", "_"),
      ].some((one) => cluster.has(`${one}host`) && isReadBy(`${one}host`, context.release));
    const lacking = volumes.filter(
      ({ prefix, kind }) => knownValue(kind) === "nfs" && !served(prefix),
    );
    if (lacking.length === 0) return;
    if (topology.unseen.includes("nfs"))
      return yield { undecided: "a dynamic inventory may supply the nfs host" };
    const kinds = lacking.map(({ prefix }) => `${prefix}kind`);
    const servers = lacking.map(({ prefix }) => `${prefix}host`);
    const suggestion = "nfs.example.com";
    const hosts = namesOf(inventory.members("masters").slice(0, 1));
    const onMaster: Fix = {
      title: `Serve NFS from ${listOf(hosts)}`,
      commands: [{ type: "assign", hosts, role: "nfs" }],
    };
    yield unlessHidden(context, {
      severity: "error",
      message: `${listOf(kinds)} ${agree(kinds, "is", "are")} nfs, but there is no nfs host and ${listOf(servers)} ${agree(kinds, "is", "are")} not set.`,
      consequence: "The install fails near its end, when it creates the volumes.",
      origin: lacking[0]?.kind,
      groups: ["nfs"],
      variables: [...kinds, ...servers],
      fixes: [
        {
          title: "Use an existing NFS server",
          commands: servers.flatMap((name) => setting(name, suggestion).commands),
          ask: { label: "NFS server", suggestion },
        },
        ...(hosts.length > 0 ? [onMaster] : []),
      ],
    });
  },
};
