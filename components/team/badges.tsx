import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge.tsx";
import type { RevisionSummary, Verdict } from "@/lib/plan/team/replies.ts";
import { count } from "@/lib/topology/wording.ts";

export function VerdictBadge({ verdict: { errors, warnings } }: { verdict: Verdict }): ReactNode {
  if (errors > 0) return <Badge tone="error">{count(errors, "error")}</Badge>;
  if (warnings > 0) return <Badge tone="warning">{count(warnings, "warning")}</Badge>;
  return <Badge tone="ok">No errors</Badge>;
}

const STATES = {
  saved: { tone: "neutral", text: "Not in review" },
  "in-review": { tone: "info", text: "In review" },
  approved: { tone: "ok", text: "Approved" },
  "changes-requested": { tone: "warning", text: "Changes requested" },
  deployed: { tone: "accent", text: "Deployed" },
} as const;

export function StateBadge({
  of,
}: {
  of: Pick<RevisionSummary, "state" | "deployedAt">;
}): ReactNode {
  const { tone, text } = STATES[of.deployedAt ? "deployed" : of.state];
  return <Badge tone={tone}>{text}</Badge>;
}
