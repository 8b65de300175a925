import type { Owner } from "../../../inventory/model.ts";
import { hostOwner } from "../../../inventory/owners.ts";
import { advance, type Range } from "../../../topology/address.ts";
import type { Origin } from "../../../topology/fact.ts";
import type { Fix } from "../../../topology/finding.ts";
import type { Family } from "../variables.ts";

export interface Request {
  readonly variable: string;
  /** Fits mid-sentence after "the": "base domain". */
  readonly what: string;
  /** Shows the form of an answer. It is never filled in for the user. */
  readonly example: string;
}

/** Asks for a value: where it is now set, or else for the cluster. */
export function ask(request: Request, origin?: Origin | null): Fix {
  const owner = origin?.definition?.owner;
  return question(request, owner ? [owner] : "cluster", `the ${request.what}`);
}

export function askOfHost(request: Request, host: string): Fix {
  return question(request, [hostOwner(host)], `the ${request.what} of ${host}`);
}

const MOST_HOSTS_ASKED = 3;

export function askOfHosts(request: Request, hosts: readonly string[]): Fix[] {
  return hosts.slice(0, MOST_HOSTS_ASKED).map((host) => askOfHost(request, host));
}

function question({ variable, example }: Request, target: Owner[] | "cluster", thing: string): Fix {
  return {
    title: `Enter ${thing}`,
    commands: [{ type: "set-variable", target, name: variable, value: example }],
    ask: { label: variable, suggestion: example, example: true },
  };
}

/** An address in the machine network or, while that is not known, one kept for documentation. */
export function exampleAddress(family: Family, range: Range | null, number: number): string {
  if (range) return advance(range.base, number).toString();
  return family.id === "ipv4" ? `192.0.2.${number}` : `2001:db8::${number}`;
}
