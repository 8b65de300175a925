import type { Endpoint } from "../plan/team/requests.ts";
import * as invitations from "./accounts/invitations.ts";
import * as joining from "./accounts/join.ts";
import * as people from "./accounts/people.ts";
import * as sessions from "./accounts/sessions.ts";
import { health } from "./health.ts";
import { admin, anyone, member, person, type Route, reader } from "./http/route.ts";
import * as streams from "./live/streams.ts";
import * as activity from "./plans/activity.ts";
import * as changes from "./plans/changes.ts";
import * as lifecycle from "./plans/lifecycle.ts";
import * as members from "./plans/members.ts";
import * as passes from "./plans/passes.ts";
import * as reading from "./plans/reading.ts";
import * as summaries from "./plans/summaries.ts";
import * as automation from "./review/automation.ts";
import * as compare from "./review/compare.ts";
import * as revisions from "./review/revisions.ts";
import * as rulings from "./review/rulings.ts";
import * as runbook from "./review/runbook.ts";
import * as threads from "./review/threads.ts";

const large = true;

/**
 * Who may use each endpoint, and what answers it. The same keys give its schema in `REQUESTS` and
 * its answer's type in `Replies`.
 */
export const ROUTES: { readonly [E in Endpoint]: Route<E> } = {
  "GET /health": anyone(health),

  "GET /session": anyone(sessions.show),
  "POST /session": anyone(sessions.signIn),
  "DELETE /session": person(sessions.signOut),
  "POST /session/oidc": anyone(sessions.startOidc),
  "GET /auth/callback/oidc": anyone(sessions.finishOidc, { crossSite: true }),
  "POST /join/preview": anyone(joining.preview),
  "POST /join": anyone(joining.join),
  "PATCH /me": person(people.renameMe),
  "POST /me/password": person(sessions.changePassword),

  "GET /people": person(people.list),
  "PATCH /people/:person": admin(people.setAdmin),
  "DELETE /people/:person": admin(people.remove),
  "POST /people/:person/reset": admin(invitations.reset),
  "GET /invitations": admin(invitations.list),
  "POST /invitations": admin(invitations.invite),
  "DELETE /invitations/:invitation": admin(invitations.revoke),

  "GET /plans": person(summaries.list),
  "POST /plans": person(lifecycle.create, { large }),
  "GET /link": anyone(passes.showLink),
  "GET /plans/:plan": reader(summaries.show),
  "PATCH /plans/:plan": member("edit", lifecycle.rename),
  "DELETE /plans/:plan": member("manage", lifecycle.remove),
  "POST /plans/:plan/undelete": member("manage", lifecycle.undelete, { deleted: true }),
  "POST /plans/:plan/erase": member("manage", lifecycle.erase, { deleted: true }),
  "GET /plans/:plan/text": reader(reading.text),
  "GET /plans/:plan/export": reader(reading.download),
  "GET /plans/:plan/activity": member("follow", activity.list),

  "GET /plans/:plan/changes": member("see-secrets", changes.list),
  "POST /plans/:plan/changes": member("edit", changes.submit, { large }),
  "GET /plans/:plan/events": reader(streams.open),
  "PUT /plans/:plan/presence/:stream": member("follow", streams.select),

  "GET /plans/:plan/members": member("follow", members.list),
  "PUT /plans/:plan/members/:person": member("manage", members.put),
  "DELETE /plans/:plan/members/:person": member("manage", members.remove),
  "GET /plans/:plan/links": member("manage", passes.listLinks),
  "POST /plans/:plan/links": member("manage", passes.createLink),
  "DELETE /plans/:plan/links/:pass": member("manage", passes.revokeLink),
  "GET /plans/:plan/tokens": member("edit", passes.listTokens),
  "POST /plans/:plan/tokens": member("edit", passes.createToken),
  "DELETE /plans/:plan/tokens/:pass": member("edit", passes.revokeToken),

  "GET /plans/:plan/revisions": reader(revisions.list),
  "POST /plans/:plan/revisions": member("edit", revisions.create),
  "GET /plans/:plan/revisions/:revision": reader(revisions.show),
  "POST /plans/:plan/revisions/:revision/restore": member("edit", revisions.restore),
  "POST /plans/:plan/revisions/:revision/requests": member("edit", rulings.request),
  "POST /plans/:plan/revisions/:revision/ruling": member("review", rulings.rule),
  "POST /plans/:plan/revisions/:revision/deployed": member("edit", rulings.markDeployed),
  "GET /plans/:plan/revisions/:revision/runbook": reader(runbook.show),
  "GET /plans/:plan/revisions/:revision/runbook/export": member("see-secrets", runbook.download),
  "GET /plans/:plan/compare": reader(compare.compare),

  "GET /plans/:plan/threads": member("follow", threads.list),
  "POST /plans/:plan/threads": member("review", threads.create),
  "POST /plans/:plan/threads/:thread/comments": member("review", threads.reply),
  "PATCH /plans/:plan/threads/:thread": member("review", threads.resolve),

  "GET /plans/:plan/approved": member("see-secrets", automation.pull, { token: "pull" }),
  "POST /plans/:plan/proposals": member("edit", automation.push, { token: "push", large }),
};
