import { remember } from "../../inventory/collections.ts";
import { linesOf } from "../../inventory/lines.ts";
import type { Location, PlanFiles } from "../../inventory/model.ts";
import type { Finding } from "../../topology/finding.ts";
import { listOf } from "../../topology/wording.ts";
import { checkPlan, type Report, rulesOf } from "../check.ts";
import type { Checker } from "../checker.ts";
import { openPlan, type Plan } from "../plan.ts";
import { readWaivers } from "../waivers.ts";
import { hostStandIns } from "./host-names.ts";
import { publicBaseline } from "./public-baseline.ts";
import { publicFiles } from "./public-files.ts";
import { isPlainVariable } from "./public-values.ts";

/** A plan for those who may not see secrets. */
export interface PublicView {
  /** Opened from the redacted files. */
  readonly plan: Plan;
  /** The real plan's findings, in words that rest on nothing hidden. */
  readonly report: Report;
  /** Each finding's id in `report`, by its real one. They differ where the real one is private. */
  readonly ids: ReadonlyMap<string, string>;
  /** What a real host is called in `plan`, if it is there. */
  hostName(real: string): string | undefined;
}

const OWN_RULES: Checker = { check: checkPlan, rulesOf };

/**
 * A rule may quote any value that is not marked secret, so no real message is passed on by trust.
 * The redacted files are checked too: what that check also says is public by construction, and each
 * other finding is told in its rule's general words.
 */
export function publicView(real: Plan, report: Report, checker = OWN_RULES): PublicView {
  const standIns = hostStandIns(real.inventory);
  const baseline = publicBaseline(real, standIns);
  const plan = openPlan(publicFiles(real, standIns), baseline ? { baseline: () => baseline } : {});
  const hostName = (name: string): string | undefined =>
    plan.inventory.hosts.get(standIns.get(name) ?? name)?.name;
  const own = checker.check(plan);
  const twins = new Map([...own.findings, ...own.waived].map((finding) => [finding.id, finding]));
  const generalise = generaliser(real, { plan, hostName }, checker);
  const ids = new Map<string, string>();

  function redact(finding: Finding): Finding {
    const twin = twins.get(finding.id);
    const same = twin?.message === finding.message && twin.severity === finding.severity;
    const shown = same ? { ...twin, fixes: [] } : generalise(finding, twin !== undefined);
    ids.set(finding.id, shown.id);
    return shown;
  }

  const reasons = readWaivers(plan.inventory);
  const publicReasons = new Set(own.unchecked.map(({ reason }) => reason));
  const findings = report.findings.map(redact);
  const waived = report.waived.map((finding) => ({
    ...redact(finding),
    reason: reasons.get(finding.id) ?? "Only editors see the reason.",
  }));
  const unchecked = report.unchecked.map(({ rule, reason }) => ({
    rule,
    reason: publicReasons.has(reason) ? reason : "a value that only editors see is unknown",
  }));
  const { installer, release, releases } = report;
  const shown = { installer, release, releases, findings, waived, unchecked };
  return { plan, ids, hostName, report: shown };
}

function generaliser(
  real: Plan,
  { plan, hostName }: Pick<PublicView, "plan" | "hostName">,
  checker: Checker,
): (finding: Finding, idIsPublic: boolean) => Finding {
  const { groups, definitions } = plan.inventory;
  const rules = new Map(checker.rulesOf(real.installer).map((rule) => [rule.id, rule]));
  const isPrivate = privateWords(real.files, plan.files);
  const locate = lineLocator(plan.files);
  // One that the file never defines is the rule's own suggestion, or else the start of a stray line.
  const isSuggested = (name: string): boolean =>
    !real.inventory.definitions.has(name) && (name.includes("_") || !isPrivate(name));
  const isShown = (name: string): boolean =>
    definitions.has(name) || (isPlainVariable(name) && isSuggested(name));
  const counts = new Map<string, number>();
  // The readers quote no text, and these name nothing from it either.
  const readersOwn = new Set(
    real.inventory.problems.flatMap((one) =>
      one.hosts || one.groups || one.variables ? [] : one.message,
    ),
  );

  return ({ id, rule, severity, file, line, releases, ...about }, idIsPublic) => {
    const { title = rule, why = "" } = rules.get(rule) ?? {};
    const variables = about.variables.filter(isShown);
    const naming = variables.length > 0 ? ` (${listOf(variables)})` : "";
    const hidesId = !idIsPublic && isPrivate(id.slice(rule.length));
    if (hidesId) counts.set(rule, (counts.get(rule) ?? 0) + 1);
    return {
      id: hidesId ? `${rule}:hidden-${counts.get(rule)}` : id,
      rule,
      severity,
      message: readersOwn.has(about.message)
        ? about.message
        : `${title}${naming}. Only editors see the details.`,
      consequence: why,
      origin: null,
      hosts: about.hosts.flatMap((name) => hostName(name) ?? []),
      groups: about.groups.filter((name) => groups.has(name)),
      variables,
      file,
      line,
      location: line === null ? null : locate(file, line),
      releases,
      fixes: [],
    };
  };
}

/** Whether a text holds a word that redaction took out of the files. */
function privateWords(real: PlanFiles, redacted: PlanFiles): (text: string) => boolean {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const vocabulary = ({ texts }: PlanFiles): Set<string> =>
    new Set([...texts.values()].flatMap(wordsOf));
  let all: Set<string> | undefined;
  let shown: Set<string> | undefined;
  return (text) =>
    wordsOf(text).some((word) => {
      all ??= vocabulary(real);
      shown ??= vocabulary(redacted);
      return all.has(word) && !shown.has(word);
    });
}

function lineLocator({ texts }: PlanFiles): (file: string, line: number) => Location | null {
  const lines = new Map<string, RegExpExecArray[]>();
  return (file, line) => {
    const match = remember(lines, file, () => linesOf(texts.get(file) ?? ""))[line - 1];
    return match
      ? { file, line, from: match.index, to: match.index + match[0].trimEnd().length }
      : null;
  };
}
