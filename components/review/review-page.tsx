"use client";

import { type ReactNode, useEffect } from "react";
import { PlanDiffView } from "@/components/diff/plan-diff-view.tsx";
import { connect } from "@/components/editor/connection.ts";
import { useApi } from "@/components/team/api.ts";
import { Loaded } from "@/components/team/loaded.tsx";
import { PlanFrame } from "@/components/team/plan-frame.tsx";
import { useTeamPlan } from "@/components/team/plan-gate.tsx";
import { sourceId } from "@/components/team/sync/tidings.ts";
import { CARD } from "@/components/ui/rows.tsx";
import { Section } from "@/components/ui/section.tsx";
import type { RevisionDetail } from "@/lib/plan/team/replies.ts";
import { MarkedBoard } from "./marked-board.tsx";
import { RevisionFindings } from "./revision-findings.tsx";
import { RevisionHeader } from "./revision-header.tsx";
import { RevisionRunbook } from "./revision-runbook.tsx";
import { Rulings } from "./rulings.tsx";
import { TextChanges, useComparison } from "./text-changes.tsx";
import { CommentButton } from "./threads/comment-button.tsx";
import { useDiscussion } from "./threads/discussion.ts";
import { ThreadList } from "./threads/thread-list.tsx";
import { ThreadsDialog } from "./threads/threads-dialog.tsx";

const PARTS = ["Review", "Text", "Findings", "Runbook", "Comments"];

export function ReviewPage({ number }: { number: number }): ReactNode {
  const plan = useTeamPlan().id;
  const revision = useApi("GET /plans/:plan/revisions/:revision", { plan, revision: number });
  // The editor's worker draws the board, and gives the findings.
  useEffect(
    () => connect({ kind: "team", id: sourceId({ plan, revision: number }) }),
    [plan, number],
  );
  return (
    <PlanFrame wide title={`Revision ${number}`} page="revisions">
      <Loaded query={revision}>{(detail) => <Review revision={detail} />}</Loaded>
    </PlanFrame>
  );
}

function Review({ revision }: { revision: RevisionDetail }): ReactNode {
  const { base, number } = revision;
  const comparison = useComparison({ from: base, to: number });
  const discussion = useDiscussion(revision);
  const gutter = (file: string, line: number): ReactNode => (
    <CommentButton
      discussion={discussion}
      anchor={{ kind: "line", file, line }}
      label={`${file}:${line}`}
    />
  );
  const against =
    base > 0
      ? `Since revision ${base}, the last one approved.`
      : "No earlier revision is approved, so all of it is new.";
  return (
    <>
      <RevisionHeader revision={revision} />
      <nav
        aria-label="On this page"
        className="sticky top-0 z-10 -mx-1 -my-4 flex gap-x-4 border-b bg-canvas px-1"
      >
        {PARTS.map((part) => (
          <a
            key={part}
            href={`#${part}`}
            className="py-2.5 font-medium text-muted -outline-offset-2 hover:text-ink"
          >
            {part}
          </a>
        ))}
      </nav>
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,1fr)_21rem] lg:grid-rows-[auto_1fr]">
        <div className="lg:col-start-2">
          <Rulings revision={revision} />
        </div>
        <div className="flex flex-col gap-8 lg:col-start-1 lg:row-span-2 lg:row-start-1">
          <Section title="What changes" about={against}>
            <Loaded query={comparison}>
              {({ diff }) => (
                <>
                  <div className={`${CARD} p-4`}>
                    <PlanDiffView diff={diff} />
                  </div>
                  <MarkedBoard hosts={diff.hosts} />
                </>
              )}
            </Loaded>
          </Section>
          <TextChanges from={base} to={number} gutter={gutter} />
          <RevisionFindings discussion={discussion} gained={comparison.data?.diff.gained ?? []} />
          <RevisionRunbook revision={number} />
        </div>
        <Section title="Comments">
          <ThreadList discussion={discussion} topic={{ kind: "plan" }} />
        </Section>
      </div>
      <ThreadsDialog discussion={discussion} />
    </>
  );
}
