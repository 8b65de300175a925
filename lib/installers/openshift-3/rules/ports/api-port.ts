import type { Context } from "../../../../rules/rule.ts";
import { setting } from "../../../../rules/variable-fixes.ts";
import type { Fact } from "../../../../topology/fact.ts";
import type { Fix } from "../../../../topology/finding.ts";
import { API_PORT } from "../../endpoints.ts";

export const CONSOLE_PORT = "openshift_master_console_port";

export function apiPortOf({ cluster }: Context): Fact<number> {
  return cluster.numberOr(API_PORT, 8443);
}

/** The console's port has to move with the API's. */
export function movingApiPort(port: number): Fix {
  return {
    title: `Move the API and console to port ${port}`,
    commands: [API_PORT, CONSOLE_PORT].flatMap((name) => setting(name, port).commands),
  };
}
