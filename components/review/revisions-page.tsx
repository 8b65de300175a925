"use client";

import { GitCompareArrows, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { DialogButton } from "@/components/team/action-dialog.tsx";
import { useApi } from "@/components/team/api.ts";
import { StateBadge, VerdictBadge } from "@/components/team/badges.tsx";
import { PageTitle } from "@/components/team/frame.tsx";
import { Loaded } from "@/components/team/loaded.tsx";
import { comparePath, revisionPath } from "@/components/team/paths.ts";
import { PlanFrame } from "@/components/team/plan-frame.tsx";
import { useMay, useTeamPlan } from "@/components/team/plan-gate.tsx";
import { Ago } from "@/components/team/times.tsx";
import { buttonClass } from "@/components/ui/button.tsx";
import { PagedRows } from "@/components/ui/paged-rows.tsx";
import { Row, Rows } from "@/components/ui/rows.tsx";
import type { Revision } from "@/lib/plan/team/replies.ts";
import { SaveRevisionDialog } from "./save-revision-dialog.tsx";

export function RevisionsPage(): ReactNode {
  const { id: plan, latest, version, verdict } = useTeamPlan();
  const mayEdit = useMay("edit");
  const revisions = useApi("GET /plans/:plan/revisions", { plan });
  const isEdited = !latest || version > latest.version;
  return (
    <PlanFrame title="Revisions" page="revisions">
      <PageTitle>Revisions</PageTitle>
      <div className="flex flex-col gap-4">
        {isEdited && (
          <Rows>
            {[
              <Row
                key="working"
                title="Working text"
                detail={latest ? `Edited since revision ${latest.number}` : "In no revision yet"}
              >
                <VerdictBadge verdict={verdict} />
                <CompareLink
                  href={comparePath(plan, latest?.number ?? 0)}
                  what="the working text"
                />
                {mayEdit && (
                  <DialogButton
                    size="sm"
                    variant="primary"
                    icon={Plus}
                    dialog={(close) => <SaveRevisionDialog onClose={close} />}
                  >
                    Name a revision
                  </DialogButton>
                )}
              </Row>,
            ]}
          </Rows>
        )}
        <Loaded query={revisions}>
          {(list) => (
            <PagedRows
              items={list}
              first={50}
              empty="No revisions yet. Naming one keeps the text as it stands, for review."
              row={(revision) => (
                <RevisionRow key={revision.number} plan={plan} revision={revision} />
              )}
            />
          )}
        </Loaded>
      </div>
    </PlanFrame>
  );
}

function RevisionRow({ plan, revision }: { plan: string; revision: Revision }): ReactNode {
  const { number, name, createdBy, createdAt, verdict } = revision;
  return (
    <Row
      title={
        <a href={revisionPath(plan, number)} className="hover:underline">
          {name}
        </a>
      }
      detail={
        <>
          Revision {number} · {createdBy.name} · <Ago at={createdAt} />
        </>
      }
    >
      <VerdictBadge verdict={verdict} />
      <StateBadge of={revision} />
      <CompareLink href={comparePath(plan, number - 1, number)} what={`revision ${number}`} />
    </Row>
  );
}

function CompareLink({ href, what }: { href: string; what: string }): ReactNode {
  return (
    <a href={href} aria-label={`Compare ${what}`} className={buttonClass({ size: "sm" })}>
      <GitCompareArrows />
      Compare
    </a>
  );
}
