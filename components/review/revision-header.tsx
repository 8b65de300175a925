import { Download, History } from "lucide-react";
import type { ReactNode } from "react";
import { ConfirmButton } from "@/components/team/action-dialog.tsx";
import { api } from "@/components/team/api.ts";
import { StateBadge, VerdictBadge } from "@/components/team/badges.tsx";
import { PageTitle } from "@/components/team/frame.tsx";
import { comparePath, planPath, revisionPath } from "@/components/team/paths.ts";
import { useMay, useTeamPlan } from "@/components/team/plan-gate.tsx";
import { Ago } from "@/components/team/times.tsx";
import { buttonClass } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { spellRequest } from "@/lib/plan/team/client.ts";
import type { RevisionDetail } from "@/lib/plan/team/replies.ts";
import { listOf } from "@/lib/topology/wording.ts";

export function RevisionHeader({ revision }: { revision: RevisionDetail }): ReactNode {
  const { number, name, note, verdict, createdBy, createdAt, authors } = revision;
  const { id: plan, version } = useTeamPlan();
  const [mayEdit, seesSecrets] = [useMay("edit"), useMay("see-secrets")];
  const key = { plan, revision: number };
  const restore = {
    title: `Restore revision ${number}?`,
    description:
      "Its text becomes the working text, for everyone. Edits that are in no revision are first saved as one.",
    confirm: "Restore",
    work: () =>
      api("POST /plans/:plan/revisions/:revision/restore", key).then(() =>
        location.assign(planPath(plan)),
      ),
  };
  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-start gap-x-2 gap-y-3">
        <div className="min-w-0 grow basis-80">
          <PageTitle>{name}</PageTitle>
          <div className="mt-1.5 flex flex-wrap items-center gap-x-2 gap-y-1 text-muted">
            <StateBadge of={revision} />
            <VerdictBadge verdict={verdict} />
            <span className="wrap-anywhere">
              Revision {number}, named by {createdBy.name} <Ago at={createdAt} />
              {authors.length > 0 &&
                `, with changes by ${listOf(authors.map((author) => author.name))}`}
            </span>
          </div>
        </div>
        {mayEdit && version > revision.version && (
          <ConfirmButton icon={History} ask={restore}>
            Restore…
          </ConfirmButton>
        )}
        <a
          download
          href={spellRequest("GET /plans/:plan/export", key).url}
          className={buttonClass()}
        >
          <Download />
          {seesSecrets ? "Export" : "Export without secrets"}
        </a>
      </div>
      {note && <p className="max-w-3xl text-base whitespace-pre-wrap wrap-anywhere">{note}</p>}
      <Overtaken revision={revision} />
    </div>
  );
}

function Overtaken({ revision }: { revision: RevisionDetail }): ReactNode {
  const { id, latest, version } = useTeamPlan();
  if (version <= revision.version) return null;
  const newer = latest && latest.number > revision.number ? latest.number : null;
  return (
    <Notice>
      The plan has changed since, and an approval covers this revision only.{" "}
      <a href={newer ? revisionPath(id, newer) : comparePath(id, revision.number)} className="link">
        {newer ? `Go to revision ${newer}` : "See the later edits"}
      </a>
    </Notice>
  );
}
