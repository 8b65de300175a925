import { firstDoubt } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { setting } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { since } from "../../releases.ts";
import { unlessHidden } from "../conditions.ts";
import { GLUSTER_GROUPS } from "../groups/installer-groups.ts";
import { installerFiles, STOPS_PART_WAY } from "../sources.ts";
import { deploymentTypeOf } from "../versions/invalid-deployment-type.ts";
import { glusterFlag } from "./volumes.ts";

const IMAGES = [
  { name: "openshift_storage_glusterfs_image", image: "rhgs-server-rhel7", needs: "is_native" },
  {
    name: "openshift_storage_glusterfs_heketi_image",
    image: "rhgs-volmanager-rhel7",
    needs: "heketi_is_native",
  },
  {
    name: "openshift_storage_glusterfs_block_image",
    image: "rhgs-gluster-block-prov-rhel7",
    needs: "block_deploy",
  },
] as const;

export const glusterfsImages: Rule = {
  id: "glusterfs-images",
  title: "Red Hat's GlusterFS images have no fixed version",
  why: "With openshift-enterprise the installer refuses the tag latest, which is its own default, for GlusterFS, heketi and the block provisioner. 3.11 also wants one version for all three.",
  remedy: `Set ${listOf(IMAGES.map(({ name }) => name))}, with the same tag.`,
  sources: installerFiles(
    "roles/openshift_storage_glusterfs/tasks/version_check.yml",
    "roles/openshift_storage_glusterfs/defaults/main.yml",
  ),
  releases: since("3.10"),
  *check(context): Outcomes {
    const { cluster, inventory, release } = context;
    const groups = GLUSTER_GROUPS.filter((group) => inventory.members(group).length > 0);
    if (groups.length === 0 || deploymentTypeOf(context) !== "openshift-enterprise") return;
    const images = IMAGES.map((one) => ({
      ...one,
      fact: cluster.textOr(one.name, `${one.image}:latest`),
    }));
    if (images.some(({ fact }) => !fact.known))
      return yield* firstDoubt(images, ({ fact }) => fact);
    const versions = images.map(({ image, fact }) => versionOf(image, knownValue(fact) ?? ""));
    const latest = images.filter(
      ({ needs }, index) =>
        versions[index] === "latest" && groups.some((group) => isDeployed(context, group, needs)),
    );
    const uneven = release === "3.11" && new Set(versions).size > 1;
    if (latest.length === 0 && !uneven) return;
    const wrong = latest.length > 0 ? latest : images;
    const names = wrong.map(({ name }) => name);
    const registry = release === "3.11" ? "registry.redhat.io" : "registry.access.redhat.com";
    yield unlessHidden(context, {
      severity: "error",
      message:
        latest.length > 0
          ? `${listOf(names)} ${agree(names, "has", "have")} the tag latest, which the installer refuses.`
          : `${listOf(names)} are not Red Hat's images of one version.`,
      consequence: STOPS_PART_WAY,
      origin: wrong[0]?.fact,
      groups,
      variables: names,
      fixes: [
        {
          title: `Use Red Hat's images of v${release}`,
          commands: IMAGES.flatMap(
            ({ name, image }) => setting(name, `${registry}/rhgs3/${image}:v${release}`).commands,
          ),
        },
      ],
    });
  },
};

/** The tag up to its first dash. The installer takes any other name whole for its version. */
function versionOf(image: string, name: string): string {
  return new RegExp(`${image}v?:([^-]*)`).exec(name)?.[1] ?? name;
}

function isDeployed({ cluster }: Context, group: string, suffix: string): boolean {
  const native = knownValue(glusterFlag(cluster, group, "is_native", true)) ?? false;
  const usual = suffix === "heketi_is_native" ? native : true;
  return knownValue(glusterFlag(cluster, group, suffix, usual)) ?? false;
}
