import { Check, Rocket } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ActionDialog, ConfirmButton, DialogButton } from "@/components/team/action-dialog.tsx";
import { api } from "@/components/team/api.ts";
import { Avatar } from "@/components/team/avatar.tsx";
import { useMay, useTeamPlan } from "@/components/team/plan-gate.tsx";
import { Ago } from "@/components/team/times.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { CARD } from "@/components/ui/rows.tsx";
import { Section } from "@/components/ui/section.tsx";
import { TextArea } from "@/components/ui/text-area.tsx";
import { COMMENT_MAX } from "@/lib/plan/team/limits.ts";
import type { Review, RevisionDetail, Ruling } from "@/lib/plan/team/replies.ts";
import { ReviewerPicker } from "./reviewer-picker.tsx";

interface Key {
  readonly plan: string;
  readonly revision: number;
}

/** Who was asked and what they said, and the next step for whoever is looking. */
export function Rulings({ revision }: { revision: RevisionDetail }): ReactNode {
  const { reviews, state, deployedAt, cannotApprove } = revision;
  const at = { plan: useTeamPlan().id, revision: revision.number };
  const [mayEdit, mayReview] = [useMay("edit"), useMay("review")];
  const ask = mayEdit && !deployedAt && (
    <DialogButton size="sm" dialog={(close) => <RequestDialog at={at} onClose={close} />}>
      Ask for review…
    </DialogButton>
  );
  return (
    <Section title="Review" actions={ask}>
      <div className={`${CARD} flex flex-col gap-3 p-4`}>
        {reviews.length === 0 && <p className="text-faint">Nobody has been asked yet.</p>}
        {reviews.map((review) => (
          <Reviewer key={review.person.id} {...review} />
        ))}
        {deployedAt && (
          <p className="text-muted">
            Deployed <Ago at={deployedAt} />, which closed its review.
          </p>
        )}
        {mayEdit && state === "approved" && <MarkDeployed at={at} again={deployedAt !== null} />}
        {mayReview && !deployedAt && <Decide at={at} obstacle={cannotApprove} />}
      </div>
    </Section>
  );
}

function Reviewer({ person, awaited, ruling, note }: Review): ReactNode {
  return (
    <div className="flex gap-2">
      <Avatar person={person} />
      <div className="min-w-0 grow wrap-anywhere">
        <p className="flex min-h-6 flex-wrap items-center gap-x-1.5">
          <span className="mr-auto font-medium">{person.name}</span>
          {ruling === "approved" && <Badge tone="ok">Approved</Badge>}
          {ruling === "changes-requested" && <Badge tone="warning">Requested changes</Badge>}
          {awaited && <Badge>Awaited</Badge>}
        </p>
        {note && <p className="whitespace-pre-wrap text-muted">{note}</p>}
      </div>
    </div>
  );
}

function Decide({ at, obstacle }: { at: Key; obstacle: string | null }): ReactNode {
  const dialog = (ruling: Ruling) => (close: () => void) => (
    <RulingDialog at={at} ruling={ruling} onClose={close} />
  );
  return (
    <div className="-mx-4 flex flex-col gap-2 border-t px-4 pt-3">
      <div className="grid grid-cols-2 gap-2">
        <DialogButton dialog={dialog("changes-requested")}>Request changes</DialogButton>
        <DialogButton
          variant={obstacle ? "secondary" : "primary"}
          icon={Check}
          disabled={obstacle !== null}
          aria-describedby={obstacle ? "obstacle" : undefined}
          dialog={dialog("approved")}
        >
          Approve
        </DialogButton>
      </div>
      {obstacle && (
        <p id="obstacle" className="text-xs/4.5 text-muted">
          {obstacle}
        </p>
      )}
    </div>
  );
}

function RulingDialog({
  at,
  ruling,
  onClose,
}: {
  at: Key;
  ruling: Ruling;
  onClose: () => void;
}): ReactNode {
  const [note, setNote] = useState("");
  const approves = ruling === "approved";
  return (
    <ActionDialog
      title={`${approves ? "Approve" : "Request changes to"} revision ${at.revision}`}
      description={
        approves
          ? "Your approval covers this revision only."
          : "It cannot be deployed while your request stands, whoever else approves."
      }
      confirm={approves ? "Approve" : "Request changes"}
      work={() => api("POST /plans/:plan/revisions/:revision/ruling", { ...at, ruling, note })}
      onClose={onClose}
    >
      <TextArea label="Note" autoFocus maxLength={COMMENT_MAX} value={note} onChange={setNote} />
    </ActionDialog>
  );
}

function RequestDialog({ at, onClose }: { at: Key; onClose: () => void }): ReactNode {
  const [reviewers, setReviewers] = useState<readonly string[]>([]);
  return (
    <ActionDialog
      title={`Review of revision ${at.revision}`}
      description="Requests for earlier revisions are withdrawn."
      confirm="Ask"
      disabled={reviewers.length === 0}
      work={() => api("POST /plans/:plan/revisions/:revision/requests", { ...at, reviewers })}
      onClose={onClose}
    >
      <ReviewerPicker chosen={reviewers} onChange={setReviewers} />
    </ActionDialog>
  );
}

function MarkDeployed({ at, again }: { at: Key; again: boolean }): ReactNode {
  const ask = {
    title: `Mark revision ${at.revision} as deployed?`,
    description:
      "This runs nothing. It records that the cluster now matches, so later runbooks start from here.",
    confirm: "Mark as deployed",
    work: () => api("POST /plans/:plan/revisions/:revision/deployed", at),
  };
  return (
    <ConfirmButton variant={again ? "secondary" : "primary"} icon={Rocket} ask={ask}>
      {again ? "Mark as deployed again…" : "Mark as deployed…"}
    </ConfirmButton>
  );
}
