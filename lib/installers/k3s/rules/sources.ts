import { filesOf } from "../../../rules/files-of.ts";

export const playbookFiles = filesOf("k3s-io/k3s-ansible");
export const k3sFiles = filesOf("k3s-io/k3s");
export const forkFiles = filesOf("techno-tim/k3s-ansible");

export const SERVER_TASKS = "roles/k3s_server/tasks/main.yml";
export const AGENT_TASKS = "roles/k3s_agent/tasks/main.yml";

export const DOES_NOT_START = "k3s does not start there, and the playbook fails.";
export const NEVER_JOINED = "The playbook waits for every server to join, and gives up.";
