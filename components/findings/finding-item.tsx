import { Wrench } from "lucide-react";
import { memo, type ReactNode, Suspense, useEffect, useRef, useState } from "react";
import { useMarks } from "@/components/board/marks.ts";
import { dispatch } from "@/components/editor/commands.ts";
import { usePlan } from "@/components/editor/hooks.ts";
import { runQuery } from "@/components/editor/query.ts";
import { light, revealLine, select } from "@/components/editor/store.ts";
import { Button } from "@/components/ui/button.tsx";
import { lazyPart } from "@/components/ui/lazy-part.ts";
import { Breakable, Prose } from "@/components/ui/prose.tsx";
import { QUIET_LINK } from "@/components/ui/quiet-link.ts";
import { SeverityIcon } from "@/components/ui/severity-icon.tsx";
import type { Finding, Fix } from "@/lib/topology/finding.ts";
import { count } from "@/lib/topology/wording.ts";
import type { Question } from "./ask-dialog.tsx";
import { RuleLink } from "./rule-link.tsx";

const AskDialog = lazyPart(() => import("./ask-dialog.tsx"), "AskDialog");

export const FindingItem = memo(function FindingItem({ finding }: { finding: Finding }): ReactNode {
  const { severity, message, consequence, origin, hosts, file, line, fixes } = finding;
  const { readOnly } = usePlan();
  const [question, setQuestion] = useState<Question | null>(null);
  const pointed = useRef(false);

  function point(on: boolean): void {
    pointed.current = on;
    light(on ? hosts : undefined);
  }
  // A finding that is fixed goes from under the pointer without the pointer leaving it.
  useEffect(() => () => void (pointed.current && light()), []);

  return (
    <li
      onPointerEnter={() => point(true)}
      onPointerLeave={() => point(false)}
      onFocus={() => point(true)}
      onBlur={() => point(false)}
      className="flex gap-2 border-b px-3 py-3 wrap-anywhere hover:bg-canvas"
    >
      <SeverityIcon severity={severity} className="mt-0.5" />
      <div className="flex min-w-0 grow flex-col gap-1">
        <Prose className="font-medium" text={message} />
        {consequence.split("\n").map((part) => (
          <Prose key={part} className="text-xs/4.5 text-muted" text={part} />
        ))}
        {origin && <Prose className="text-xs/4.5 text-faint" text={`${origin}.`} />}
        {!readOnly && fixes.length > 0 && (
          <div className="my-1 flex flex-col items-start gap-1.5">
            {fixes.map((fix) => (
              <Button
                key={fix.title}
                size="sm"
                icon={Wrench}
                onClick={() =>
                  fix.ask ? setQuestion(askFor(fix, fix.ask)) : void settle(fix.commands, fix.title)
                }
                className="h-auto! min-h-7 max-w-full whitespace-normal! py-1 text-left"
              >
                <Breakable text={fix.ask ? `${fix.title}…` : fix.title} />
              </Button>
            ))}
          </div>
        )}
        <div className="-my-1 flex flex-wrap items-center gap-x-3 text-xs">
          {line !== null && (
            <button type="button" className={QUIET_LINK} onClick={() => revealLine(finding)}>
              {file}:{line}
            </button>
          )}
          {hosts.length > 0 && (
            <button type="button" className={QUIET_LINK} onClick={() => select(hosts)}>
              Select {count(hosts.length, "host")}
            </button>
          )}
          <RuleLink rule={finding.rule}>Why?</RuleLink>
          <CommentsLink finding={finding.id} />
          {!readOnly && (
            <button
              type="button"
              className={QUIET_LINK}
              onClick={() => setQuestion(askWhy(finding))}
            >
              Waive…
            </button>
          )}
        </div>
      </div>
      <Suspense>
        {question && <AskDialog {...question} onClose={() => setQuestion(null)} />}
      </Suspense>
    </li>
  );
});

/** Only a shared plan has comments. */
function CommentsLink({ finding }: { finding: string }): ReactNode {
  const show = useMarks((marks) => marks.showFindingComments);
  const amount = useMarks((marks) => marks.findingComments.get(finding));
  if (!show) return null;
  return (
    <button type="button" className={QUIET_LINK} onClick={() => show(finding)}>
      {amount ? count(amount, "comment") : "Comment"}
    </button>
  );
}

/** The button that was pressed goes with its finding, so the keyboard stays in the panel. */
async function settle(commands: Fix["commands"], done: string): Promise<void> {
  await dispatch(commands, done);
  document.getElementById("side-panel")?.focus();
}

function askFor(fix: Fix, { label, suggestion, example }: NonNullable<Fix["ask"]>): Question {
  return {
    title: fix.title,
    label,
    ...(example ? { placeholder: suggestion } : { suggestion }),
    confirm: "Apply",
    onAnswer: async (answer) =>
      settle(await runQuery("editor", "answeredFix", fix, answer), fix.title),
  };
}

function askWhy({ id, message }: Finding): Question {
  return {
    title: "Waive this finding",
    description: message,
    label: "Reason",
    help: "It is kept in the inventory, so reviewers and slipway check see it too.",
    confirm: "Waive",
    onAnswer: (reason) => settle([{ type: "waive", finding: id, reason }], "Waived the finding."),
  };
}
