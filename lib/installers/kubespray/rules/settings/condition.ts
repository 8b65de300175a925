import type { Value } from "../../../../inventory/value.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Fault, Rule } from "../../../../rules/rule.ts";
import { usesOf } from "../../../../rules/uses.ts";
import { asking, removal, rewrite, superseding } from "../../../../rules/variable-fixes.ts";
import type { Fix } from "../../../../topology/finding.ts";
import { Variables } from "../../../../topology/variables.ts";
import { rosterOf } from "../../groups.ts";
import { Options } from "../../options.ts";
import { type Span, within } from "../../releases.ts";
import { skippable } from "../asserted.ts";
import { STOPS_EARLY, STOPS_LATE } from "../sources.ts";
import { Reading } from "./reading.ts";

/** A combination of settings that is a fault. */
export interface Condition {
  /** The variable to change. */
  readonly variable: string;
  /** Tells it from other conditions on that variable. */
  readonly tag?: string;
  readonly releases: Span;
  readonly holds: (settings: Reading) => boolean;
  readonly message: string;
  /** When Kubespray stops for it, or else what follows. */
  readonly outcome: "early" | "skippable" | "late" | Pick<Fault, "severity" | "consequence">;
  readonly fix:
    | { readonly set: Value }
    | { readonly ask: string }
    | { readonly rename: string }
    | "remove"
    | null;
  /** It is decided on the etcd hosts, not on the masters. */
  readonly onEtcd?: true;
  /** Set where each host asserts it for itself: the other variables in which hosts may differ. */
  readonly perHost?: readonly string[];
}

export function conditionRule(about: Omit<Rule, "check">, table: readonly Condition[]): Rule {
  return {
    ...about,
    *check(context): Outcomes {
      for (const condition of table) {
        if (within(context.release, condition.releases)) yield* judge(context, condition);
      }
    },
  };
}

/** One host for each value of a variable stands for all that share it. */
function scopesFor(context: Context, { variable, onEtcd, perHost }: Condition): Variables[] {
  const { inventory, cluster, release, topology } = context;
  if (onEtcd) {
    // From 2.28 the assertion runs once, with the variables of the inventory's first host.
    const first = within(release, [28]) ? inventory.members("all").slice(0, 1) : [];
    const members = rosterOf(inventory).seats.etcd.map(({ host }) => host);
    return [...members, ...first].map((host) => new Variables(inventory, host));
  }
  const scopes = [variable, ...(perHost ?? [])].flatMap((name) =>
    usesOf(context, name).map(({ scope }) => scope),
  );
  const concerned = ({ subject }: Variables): boolean =>
    perHost !== undefined || Boolean(topology.machines.get(subject.name)?.node);
  return [cluster, ...scopes.filter(concerned)];
}

function* judge(context: Context, condition: Condition): Outcomes {
  for (const scope of scopesFor(context, condition)) {
    const reading = new Reading(new Options(scope, context.release));
    const holds = condition.holds(reading);
    const doubt = reading.facts.find((fact) => !fact.known);
    if (doubt) return yield { undecided: doubt.reason };
    if (!holds) continue;
    const vault = !scope.has(condition.variable) && context.inventory.vaultFor(scope.subject);
    if (vault) return yield { undecided: `${vault} may set ${condition.variable}` };
    return yield describe(context, condition, reading);
  }
}

function describe(context: Context, condition: Condition, reading: Reading): Fault {
  const { variable, tag, message, outcome } = condition;
  const own = reading.options.value(variable);
  const stated = reading.facts.filter(({ definition }) => definition);
  return {
    subject: tag ? `${variable}:${tag}` : variable,
    ...outcomeOf(context, outcome),
    message,
    origin: own,
    location: (own.definition ?? stated.at(-1)?.definition)?.location,
    variables: reading.facts.flatMap((fact) => fact.variable ?? []),
    fixes: fixesFor(condition, reading),
  };
}

function outcomeOf(
  context: Context,
  outcome: Condition["outcome"],
): Pick<Fault, "severity" | "consequence"> {
  if (typeof outcome !== "string") return outcome;
  if (outcome === "skippable") return skippable(context);
  return { severity: "error", consequence: outcome === "early" ? STOPS_EARLY : STOPS_LATE };
}

function fixesFor({ variable, fix }: Condition, { options }: Reading): Fix[] {
  if (fix === null) return [];
  if (fix === "remove") return [removal(variable)];
  const origins = [options.value(variable)];
  if ("set" in fix) return [rewrite(origins, variable, fix.set)];
  if ("ask" in fix) return [asking(origins, variable, fix.ask)];
  return [superseding(options.variables.inventory, variable, fix.rename)];
}
