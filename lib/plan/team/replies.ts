import type { Report } from "../check.ts";
import type { FileDiff, PlanDiff } from "../diff/model.ts";
import type { ShownRunbook } from "../runbook/shown-runbook.ts";
import type { Commit, Outcome } from "../sync/change.ts";
import type { PackedFiles } from "./files.ts";
import type { PlanRole, Standing } from "./permissions.ts";
import type { Anchor } from "./requests.ts";

/** Times are ISO 8601. */
type Time = string;

export interface Person {
  readonly id: string;
  readonly name: string;
}

export interface Account extends Person {
  readonly email: string;
  readonly admin: boolean;
}

export interface Session {
  readonly account: Account | null;
  /** No account exists yet: the link that `slipway serve` printed makes the first. */
  readonly needsSetup: boolean;
  /** What to call the team's OIDC provider, if there is one. */
  readonly oidc: string | null;
}

export type InvitationKind = "setup" | "invite" | "reset";

export interface Invitation {
  readonly id: string;
  readonly kind: InvitationKind;
  readonly email: string | null;
  readonly admin: boolean;
  readonly expiresAt: Time;
}

/** Shown once: the server keeps only the hash of the token, which follows the `#`. */
export interface NewLink {
  readonly url: string;
  readonly expiresAt: Time;
}

export interface Verdict {
  /** Its title. */
  readonly installer: string;
  readonly release: string | null;
  readonly hosts: number;
  readonly errors: number;
  readonly warnings: number;
  readonly waived: number;
}

export type Ruling = "approved" | "changes-requested";

/** One standing request for changes outweighs any approvals. */
export type ReviewState = "saved" | "in-review" | Ruling;

export interface RevisionSummary {
  /** Counted from 1 within its plan. */
  readonly number: number;
  readonly name: string;
  /** The version of the text that it keeps. */
  readonly version: number;
  readonly state: ReviewState;
  readonly deployedAt: Time | null;
}

export interface Revision extends RevisionSummary {
  readonly note: string;
  readonly verdict: Verdict;
  readonly createdBy: Person;
  readonly createdAt: Time;
  readonly reviews: readonly Review[];
}

export interface Review {
  readonly person: Person;
  /** They were asked, and have not answered since. */
  readonly awaited: boolean;
  readonly ruling: Ruling | null;
  readonly note: string;
  readonly at: Time;
}

export interface RevisionDetail extends Revision {
  /** The revision to compare it with: the last approved one before it, or else 0. */
  readonly base: number;
  /** Whose changes it holds, since `base`. */
  readonly authors: readonly Person[];
  /** Why the caller cannot approve it; null where they can. */
  readonly cannotApprove: string | null;
}

export interface PlanSummary {
  readonly id: string;
  readonly name: string;
  readonly standing: Standing;
  /** As in `PlanText`. */
  readonly epoch: string;
  /** Past `latest.version`, the text has edits that are in no revision. */
  readonly version: number;
  /** Of the working text. */
  readonly verdict: Verdict;
  readonly latest: RevisionSummary | null;
  /** What the caller is to do next, and on which revision. */
  readonly awaits: {
    readonly task: "review" | "revise" | "deploy";
    readonly revision: number;
  } | null;
  readonly openThreads: number;
  readonly updatedAt: Time;
  readonly deletedAt: Time | null;
}

export interface PlanText {
  readonly name: string;
  /** Sent back with each Change. It differs once a backup has been restored. */
  readonly epoch: string;
  readonly version: number;
  readonly files: PackedFiles;
  /** The files of the deployed revision that these are held against. */
  readonly deployed: PackedFiles | null;
  /** The caller may not see secrets, so hidden values read `{{ hidden }}`. */
  readonly redacted: boolean;
  /** Given with redacted files, which cannot be checked as the real ones can. */
  readonly report: Report | null;
}

export interface RevisionRunbook {
  /** What is taken to be installed: a deployed revision, the plan's own baseline, or nothing. */
  readonly start: number | "baseline" | null;
  readonly runbook: ShownRunbook;
}

export interface Comparison {
  readonly diff: PlanDiff;
  /** Of masked texts for an editor, unless they ask to reveal; of redacted ones for the others. */
  readonly files: readonly FileDiff[];
  /** Files that differ, but only in what is masked or hidden. */
  readonly unshown: readonly string[];
}

export interface Member {
  readonly person: Person;
  readonly role: PlanRole;
}

/** "view" is a share link's; "push" includes "pull". */
export type Access = "view" | "pull" | "push";

/** A share link or an API token. */
export interface Pass {
  readonly id: string;
  readonly label: string;
  readonly access: Access;
  readonly createdBy: Person;
  readonly createdAt: Time;
  readonly expiresAt: Time;
  readonly usedAt: Time | null;
}

export interface Comment {
  readonly id: number;
  readonly author: Person;
  readonly body: string;
  readonly at: Time;
}

export interface Thread {
  readonly id: string;
  /** Where it was opened, in the text of `version`. */
  readonly origin: Anchor;
  readonly version: number;
  /** Where that is in the text that was asked for; null where the host, finding or line is gone. */
  readonly anchor: Anchor | null;
  readonly resolvedBy: Person | null;
  readonly comments: readonly Comment[];
}

export type PlanEvent =
  | { readonly kind: "created" | "edited" | "deleted" | "undeleted" }
  | { readonly kind: "renamed"; readonly name: string }
  /** A null role takes them off the plan. */
  | { readonly kind: "member"; readonly person: Person; readonly role: PlanRole | null }
  | { readonly kind: "pass-made" | "pass-revoked"; readonly access: Access; readonly label: string }
  | {
      readonly kind: "saved" | "pushed" | "restored" | "deployed" | Ruling;
      readonly revision: number;
    }
  | { readonly kind: "requested"; readonly revision: number; readonly people: readonly Person[] }
  | { readonly kind: "commented" | "resolved" | "reopened"; readonly thread: string };

export interface Activity {
  /** Pass the last one as `before` for the next page. */
  readonly id: number;
  readonly actor: Person;
  readonly at: Time;
  readonly event: PlanEvent;
}

export interface Presence {
  /** One person has a stream for each open tab. */
  readonly stream: string;
  readonly person: Person;
  /** What they have selected. */
  readonly hosts: readonly string[];
}

/** The `data` of each server-sent event. */
export type LiveEvent =
  | { readonly type: "hello"; readonly stream: string }
  /** For those who may see secrets: every Commit after the stream's `after`, in order. */
  | { readonly type: "commit"; readonly commit: Commit; readonly author: string }
  /** For everyone else: the text has moved on. */
  | { readonly type: "version"; readonly version: number }
  /** Something besides the text has changed: name, members, revisions, reviews or threads. */
  | { readonly type: "refresh" }
  | { readonly type: "presence"; readonly people: readonly Presence[] }
  /** The last event. `reload`: a backup was restored, or the caller's role has changed. */
  | { readonly type: "ended"; readonly reason: "denied" | "reload" };

/** The body of every answer whose status is 400 or more. */
export interface Failure {
  readonly message: string;
  /** The input at fault, where there is one. */
  readonly field?: string | undefined;
}

/** A `Response` is no JSON: a redirect, a download or an event stream. */
export interface Replies {
  "GET /health": { readonly status: "ok" };

  "GET /session": Session;
  "POST /session": null;
  "DELETE /session": null;
  "POST /session/oidc": { readonly url: string };
  "GET /auth/callback/oidc": Response;
  "POST /join/preview": Invitation;
  "POST /join": null;
  "PATCH /me": null;
  "POST /me/password": null;

  "GET /people": readonly Account[];
  "PATCH /people/:person": null;
  "DELETE /people/:person": null;
  "POST /people/:person/reset": NewLink;
  "GET /invitations": readonly Invitation[];
  "POST /invitations": NewLink;
  "DELETE /invitations/:invitation": null;

  "GET /plans": readonly PlanSummary[];
  "POST /plans": { readonly id: string };
  "GET /link": { readonly plan: string; readonly expiresAt: Time };
  "GET /plans/:plan": PlanSummary;
  "PATCH /plans/:plan": null;
  "DELETE /plans/:plan": null;
  "POST /plans/:plan/undelete": null;
  "POST /plans/:plan/erase": null;
  "GET /plans/:plan/text": PlanText;
  "GET /plans/:plan/export": Response;
  "GET /plans/:plan/activity": readonly Activity[];

  "GET /plans/:plan/changes": { readonly name: string; readonly commits: readonly Commit[] };
  "POST /plans/:plan/changes": Outcome;
  "GET /plans/:plan/events": Response;
  "PUT /plans/:plan/presence/:stream": null;

  "GET /plans/:plan/members": readonly Member[];
  "PUT /plans/:plan/members/:person": null;
  "DELETE /plans/:plan/members/:person": null;
  "GET /plans/:plan/links": readonly Pass[];
  "POST /plans/:plan/links": NewLink & { readonly id: string };
  "DELETE /plans/:plan/links/:pass": null;
  "GET /plans/:plan/tokens": readonly Pass[];
  "POST /plans/:plan/tokens": { readonly id: string; readonly token: string };
  "DELETE /plans/:plan/tokens/:pass": null;

  "GET /plans/:plan/revisions": readonly Revision[];
  "POST /plans/:plan/revisions": RevisionSummary;
  "GET /plans/:plan/revisions/:revision": RevisionDetail;
  "POST /plans/:plan/revisions/:revision/restore": null;
  "POST /plans/:plan/revisions/:revision/requests": null;
  "POST /plans/:plan/revisions/:revision/ruling": null;
  "POST /plans/:plan/revisions/:revision/deployed": null;
  "GET /plans/:plan/revisions/:revision/runbook": RevisionRunbook;
  "GET /plans/:plan/revisions/:revision/runbook/export": Response;
  "GET /plans/:plan/compare": Comparison;

  "GET /plans/:plan/threads": readonly Thread[];
  "POST /plans/:plan/threads": { readonly id: string };
  "POST /plans/:plan/threads/:thread/comments": null;
  "PATCH /plans/:plan/threads/:thread": null;

  "GET /plans/:plan/approved": { readonly revision: RevisionSummary; readonly files: PackedFiles };
  "POST /plans/:plan/proposals": Revision;
}
