import { filesOf } from "../../../rules/files-of.ts";

export const kubesprayFiles = filesOf("kubernetes-sigs/kubespray");

export const VALIDATE = "roles/validate_inventory/tasks/main.yml";
export const VERIFY = "roles/kubernetes/preinstall/tasks/0040-verify-settings.yml";

export const STOPS_EARLY = "Kubespray stops in its first checks.";
export const STOPS_LATE = "Kubespray stops part-way through, with the hosts half set up.";
