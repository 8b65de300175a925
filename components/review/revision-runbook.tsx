import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { RunbookView } from "@/components/grow/runbook-view.tsx";
import { useApi } from "@/components/team/api.ts";
import { Loaded } from "@/components/team/loaded.tsx";
import { useMay, useTeamPlan } from "@/components/team/plan-gate.tsx";
import { buttonClass } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { CARD } from "@/components/ui/rows.tsx";
import { Section } from "@/components/ui/section.tsx";
import { ApiError, spellRequest } from "@/lib/plan/team/client.ts";
import type { RevisionRunbook as Reply } from "@/lib/plan/team/replies.ts";

export function RevisionRunbook({ revision }: { revision: number }): ReactNode {
  const key = { plan: useTeamPlan().id, revision };
  const seesSecrets = useMay("see-secrets");
  const query = useApi("GET /plans/:plan/revisions/:revision/runbook", key);
  const { data, error } = query;
  const actions = seesSecrets && data && data.runbook.steps.length > 0 && (
    <a
      download
      href={spellRequest("GET /plans/:plan/revisions/:revision/runbook/export", key).url}
      className={buttonClass({ size: "sm" })}
    >
      <Download />
      Download with inventories
    </a>
  );
  const caveat = seesSecrets
    ? ""
    : " It is worked out without the values that are hidden from you.";
  return (
    <Section title="Runbook" about={data && describeStart(data.start) + caveat} actions={actions}>
      {error instanceof ApiError && error.status === 409 ? (
        <Notice tone="warning">{error.message}</Notice>
      ) : (
        <Loaded query={query}>
          {({ runbook }) => (
            <div className={`${CARD} p-4`}>
              {runbook.steps.length > 0 ? (
                <RunbookView runbook={runbook} />
              ) : (
                <p className="text-muted">There is nothing to run. {runbook.summary}</p>
              )}
            </div>
          )}
        </Loaded>
      )}
    </Section>
  );
}

function describeStart(start: Reply["start"]): string {
  if (start === null) return "No revision was deployed before this one.";
  return start === "baseline"
    ? "From the baseline that the plan keeps."
    : `From revision ${start}, as deployed.`;
}
