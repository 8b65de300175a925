import { type Command, Option } from "commander";
import { define, formatOption, releaseOption, repeatingOption } from "./define.ts";

function manifestsOption(flags: string, about: string): Option {
  return repeatingOption(flags, `${about}: a file, a folder, a zip or -; repeats`);
}

/** The commands that work on inventories, with no server. */
export function addPlanCommands(program: Command): void {
  program.commandsGroup("Inventories (a file, a folder or a zip):");
  define(program, {
    usage: "check <file>",
    summary: "Find what would break the install, with the fixes",
    details: "Exits 0 with no errors, 1 with errors, and 2 when it could not run.",
    options: [
      releaseOption(),
      new Option("--fix", "apply the fixes that have only one sensible form"),
      manifestsOption("--workloads <path>", "also check these Kubernetes manifests"),
      formatOption("json", "sarif"),
    ],
    examples: [
      "check inventory/hosts",
      "check hosts --release 3.11",
      "check hosts --workloads manifests/",
      "check hosts --format sarif > slipway.sarif",
    ],
    load: () => import("./commands/check.ts"),
  });
  define(program, {
    usage: "workloads <file>",
    summary: "Show where your own workloads can run, and attach them to the plan",
    details: "Only what decides scheduling is kept, in .slipway/workloads.yaml.",
    options: [
      manifestsOption("--attach <path>", "keep the workloads of these Kubernetes manifests"),
      new Option("--detach <workload>", "forget one, such as 'Deployment shop/web'"),
      releaseOption(),
      formatOption("json"),
    ],
    examples: ["workloads hosts --attach manifests/", "workloads hosts"],
    load: () => import("./commands/workloads.ts"),
  });
  define(program, {
    usage: "list <file>",
    summary: "Print the inventory as `ansible-inventory --list` would",
    details:
      "Like Ansible, it prints passwords as they are. Exits 1 where Ansible rejects the file.",
    examples: ["list hosts | jq .masters.hosts"],
    load: () => import("./commands/list.ts"),
  });
  define(program, {
    usage: "explain <file> <host> [variable]",
    summary: "Show where a host's values come from, and what they override",
    options: [new Option("--reveal", "show secret values"), formatOption("json")],
    examples: ["explain hosts master1.example.com", "explain hosts app1.example.com containerized"],
    load: () => import("./commands/explain.ts"),
  });
  define(program, {
    usage: "edit <file> <action> <host> [words...]",
    summary: "Change the inventory in place, leaving every other byte",
    details: [
      "Actions:",
      "  assign HOST ROLE     ROLE is master, etcd, lb, nfs or node; adds an unknown host",
      "  unassign HOST ROLE   a host with no role left becomes spare",
      "  remove HOST",
      "  rename HOST NAME",
      "  set HOST KEY VALUE   VALUE is text, unless it is a number, boolean, list or mapping",
      "  unset HOST KEY",
    ].join("\n"),
    options: [
      new Option("--dry-run", "print the diff and write nothing"),
      new Option("--pool <pool>", "with assign: the node's pool, such as infra"),
      new Option(
        "--inherited <how>",
        "with unassign: how to leave a role that another group gives",
      ).choices(["leave-both", "list-members"]),
      releaseOption(),
    ],
    examples: [
      "edit hosts assign infra3.example.com node --pool infra",
      "edit hosts assign 'app[04:09].example.com' node --dry-run",
      "edit hosts set app1.example.com slipway_zone a",
    ],
    load: () => import("./commands/edit.ts"),
  });
  define(program, {
    usage: "import <source>",
    summary: "Turn what you have into a plan, or add hosts and facts to one",
    details: [
      "With --out, SOURCE is an installer.cfg.yml, a zip or a repository.",
      "With --into, it is a CSV host list, or the folder of `ansible all -m setup --tree DIR`.",
    ].join("\n"),
    options: [
      new Option("--out <dir>", "write a new plan here").conflicts("into"),
      new Option("--entry <path>", "with --out: the inventory to take, where there are several"),
      new Option("--into <file>", "add to this inventory"),
      new Option("--columns <names>", "with --into: what each column holds, such as name,address"),
      new Option("--skip-problems", "with --into: import the rows that can be read"),
      new Option("--dry-run", "with --into: print the diff and write nothing"),
    ],
    examples: [
      "import installer.cfg.yml --out inventory",
      "import hosts.csv --into inventory/hosts",
    ],
    load: () => import("./commands/import.ts"),
  });
}
