import { filesOf } from "../../../rules/files-of.ts";

export const installerFiles = filesOf("openshift/openshift-ansible");

export const SANITY_CHECKS = "roles/lib_utils/action_plugins/sanity_checks.py";
export const SANITIZE_INVENTORY = "roles/openshift_sanitize_inventory/tasks/main.yml";
export const EVALUATE_GROUPS = "playbooks/init/evaluate_groups.yml";

export const STOPS_AT_ONCE = "The installer stops in its first checks.";
export const STOPS_PART_WAY = "The install fails part-way through, leaving the hosts half set up.";
