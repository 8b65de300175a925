import { codeSpan, escapeText, ticksAround } from "../markdown.ts";
import type { FileDiff, PlanDiff } from "./model.ts";
import { patchLines } from "./patch.ts";
import { type DiffItem, sectionsOf } from "./sections.ts";
import { summariseDiff } from "./summary.ts";

/** For a pull request. */
export function diffAsMarkdown(diff: PlanDiff, files: readonly FileDiff[]): string {
  const sections = sectionsOf(diff).map(
    ({ title, items }) => `### ${title}\n\n${items.map(bullet).join("\n")}`,
  );
  const patch = files.flatMap(patchLines).join("\n");
  const fence = ticksAround(patch, 3);
  const folded = `<details>\n<summary>Text diff</summary>\n\n${fence}diff\n${patch}\n${fence}\n\n</details>`;
  return [escapeText(summariseDiff(diff)), ...sections, ...(patch ? [folded] : [])].join("\n\n");
}

function bullet({ code, text, tone }: DiffItem): string {
  const line = `${code ? `${codeSpan(code)} ` : ""}${escapeText(text)}`;
  return tone === "bad" || tone === "notice" ? `- **${line}**` : `- ${line}`;
}
