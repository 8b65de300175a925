import { groupBy } from "../../../../inventory/group-by.ts";
import { hostOwner } from "../../../../inventory/owners.ts";
import { clusterMachines, namesOf } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { knownValue } from "../../../../topology/fact.ts";
import { listOf } from "../../../../topology/wording.ts";
import { textReader } from "../../../shared/host-facts.ts";
import { atMost, since } from "../../releases.ts";
import { unlessHidden } from "../conditions.ts";
import { installerFiles, SANITY_CHECKS, STOPS_AT_ONCE } from "../sources.ts";

const INTERPRETER = "ansible_python_interpreter";

export const pythonVersion: Rule = {
  id: "python-version",
  title: "A host's Python does not suit its system",
  why: "The installer demands Python 3 on Fedora and, up to 3.7, Python 2 elsewhere. Ansible before 2.8 runs /usr/bin/python unless told otherwise. The system is known from slipway_os.",
  remedy: `Set ${INTERPRETER} to the Python that the finding names.`,
  sources: installerFiles(SANITY_CHECKS, "playbooks/common/openshift-cluster/initialize_facts.yml"),
  releases: since("3.5"),
  *check(context): Outcomes {
    const { inventory, topology, release } = context;
    if (!inventory.definitions.has("slipway_os")) return;
    const interpreterOf = textReader(inventory, INTERPRETER);
    const wrong = clusterMachines(topology).flatMap(({ name, hardware }) => {
      const os = knownValue(hardware.os);
      const host = inventory.hosts.get(name);
      // Fedora has an Atomic Host too, so that word alone names no distribution.
      if (!host || !os || os === "atomic") return [];
      const wanted = /fedora/i.test(os) ? "3" : "2";
      const stated = interpreterOf(host);
      const major = stated ? /python([23])/.exec(knownValue(stated) ?? "")?.[1] : "2";
      const checked = wanted === "3" || atMost(release, "3.7");
      return checked && major && major !== wanted ? [{ name, wanted, stated }] : [];
    });
    for (const [wanted, some] of groupBy(wrong, ({ wanted }) => wanted)) {
      const hosts = namesOf(some);
      const target = hosts.map(hostOwner);
      const value = `/usr/bin/python${wanted}`;
      const { stated } = some[0];
      yield unlessHidden(context, {
        subject: wanted,
        // 3.11 runs on an Ansible that is new enough to find Python 3 by itself.
        severity: stated || atMost(release, "3.10") ? "error" : "warning",
        message: `The installer needs Python ${wanted} on ${listOf(hosts)}, and ${INTERPRETER} does not name it.`,
        consequence: STOPS_AT_ONCE,
        origin: stated ?? undefined,
        hosts,
        variables: [INTERPRETER],
        fixes: [
          {
            title: `Use ${value}`,
            commands: [{ type: "set-variable", target, name: INTERPRETER, value }],
          },
        ],
      });
    }
  },
};
