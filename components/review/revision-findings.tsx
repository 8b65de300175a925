import type { ReactNode } from "react";
import { useEditor } from "@/components/editor/store.ts";
import { Badge } from "@/components/ui/badge.tsx";
import { PagedRows } from "@/components/ui/paged-rows.tsx";
import { Prose } from "@/components/ui/prose.tsx";
import { Section } from "@/components/ui/section.tsx";
import { SeverityIcon } from "@/components/ui/severity-icon.tsx";
import type { FindingChange } from "@/lib/plan/diff/model.ts";
import type { Finding, WaivedFinding } from "@/lib/topology/finding.ts";
import { CommentButton } from "./threads/comment-button.tsx";
import type { Discussion } from "./threads/discussion.ts";

/** All that stand in the revision, since an old error blocks approval as a new one does. */
export function RevisionFindings(props: {
  discussion: Discussion;
  gained: readonly FindingChange[];
}): ReactNode {
  const report = useEditor((state) => state.report);
  if (!report) return null;
  const gained = new Set(props.gained.map(({ id }) => id));
  const row = (finding: Finding | WaivedFinding): ReactNode => (
    <li key={finding.id} className="flex items-start gap-2 py-2.5 pr-2 pl-4">
      <SeverityIcon severity={finding.severity} className="mt-0.5" />
      <div className="min-w-0 grow wrap-anywhere">
        <Prose className="font-medium" text={finding.message} />
        <Prose
          className="whitespace-pre-line text-xs/4.5 text-muted"
          text={"reason" in finding ? `Waived: ${finding.reason}` : finding.consequence}
        />
      </div>
      {gained.has(finding.id) && (
        <Badge tone="warning" className="mt-0.5">
          new
        </Badge>
      )}
      <CommentButton
        lasting
        discussion={props.discussion}
        anchor={{ kind: "finding", finding: finding.id }}
        label={`the finding: ${finding.message}`}
      />
    </li>
  );
  return (
    <Section title="Findings">
      <PagedRows
        items={[...report.findings, ...report.waived]}
        first={10}
        empty="This revision has none."
        row={row}
      />
    </Section>
  );
}
