import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { beforeAll, describe, expect, it } from "vitest";
import { singleFile } from "../plan/plan.ts";
import { PLANTED, plantedFiles } from "../plan/redact/testing/planted.ts";
import { NO_DELTA } from "../plan/sync/delta.ts";
import { type Arguments, spellRequest } from "../plan/team/client.ts";
import { packFiles } from "../plan/team/files.ts";
import type { Endpoint } from "../plan/team/requests.ts";
import { ROUTES } from "./routes.ts";
import { type LocalSite, testSites } from "./testing/sites.ts";
import { DATABASES } from "./testing/storages.ts";
import { edit, invite, PASSWORD, sharePlan, type Team } from "./testing/team.ts";
import { bearer, tokenIn, Visitor } from "./testing/visitor.ts";

const sites = testSites();

// Spelt out apart from the route table, so that a slip there cannot agree with itself.
const OWNER = ["owner"] as const;
const EDITORS = [...OWNER, "editor"] as const;
const REVIEWERS = [...EDITORS, "reviewer"] as const;
const MEMBERS = [...REVIEWERS, "viewer"] as const;
const READERS = [...MEMBERS, "guest"] as const;
const ADMIN = ["admin"] as const;
const PEOPLE = [...MEMBERS, ...ADMIN, "outsider"] as const;
const ANYONE = [...PEOPLE, "guest", "pull", "push", "stranger"] as const;
const NOBODY = ["revoked link", "revoked token", "removed person"] as const;
const CALLERS = [...ANYONE, ...NOBODY, "link to another plan", "token of another plan"] as const;

type Caller = (typeof CALLERS)[number];

const files = packFiles(singleFile("[masters]\nmaster1\n"));
const open = [
  ...ANYONE,
  "removed person",
  "link to another plan",
  "token of another plan",
] as const;

function cases(plan: string, epoch: string, thread: string) {
  const person = "nobody";
  const revision = { plan, revision: 1 };
  const table: { [E in Endpoint]: [readonly Caller[], Arguments<E>] } = {
    "GET /health": [open, {}],
    "GET /session": [open, {}],
    "POST /session": [open, { email: "viewer@example.com", password: PASSWORD }],
    "POST /session/oidc": [open, {}],
    "GET /auth/callback/oidc": [open, {}],
    "POST /join/preview": [open, { token: "spent" }],
    "POST /join": [open, { token: "spent", password: PASSWORD }],
    "PATCH /me": [PEOPLE, { name: "Someone" }],
    "POST /me/password": [PEOPLE, { current: PASSWORD, password: "short" }],
    "GET /people": [PEOPLE, {}],
    "PATCH /people/:person": [ADMIN, { person, admin: true }],
    "DELETE /people/:person": [ADMIN, { person }],
    "POST /people/:person/reset": [ADMIN, { person }],
    "GET /invitations": [ADMIN, {}],
    "POST /invitations": [ADMIN, { email: "new@example.com" }],
    "DELETE /invitations/:invitation": [ADMIN, { invitation: "none" }],
    "GET /plans": [PEOPLE, {}],
    "POST /plans": [PEOPLE, { name: "Mine", files }],
    "GET /link": [["guest", "link to another plan"], {}],
    "GET /plans/:plan": [READERS, { plan }],
    "PATCH /plans/:plan": [EDITORS, { plan, name: "Renamed" }],
    "GET /plans/:plan/text": [READERS, { plan }],
    "GET /plans/:plan/export": [READERS, revision],
    "GET /plans/:plan/activity": [MEMBERS, { plan }],
    "GET /plans/:plan/changes": [EDITORS, { plan, epoch, after: 0 }],
    "POST /plans/:plan/changes": [
      EDITORS,
      { plan, epoch, change: { id: "one", base: 0, delta: NO_DELTA } },
    ],
    "GET /plans/:plan/events": [READERS, { plan, epoch, after: 0 }],
    "PUT /plans/:plan/presence/:stream": [MEMBERS, { plan, stream: "none", hosts: [] }],
    "GET /plans/:plan/members": [MEMBERS, { plan }],
    "PUT /plans/:plan/members/:person": [OWNER, { plan, person, role: "owner" }],
    "DELETE /plans/:plan/members/:person": [OWNER, { plan, person }],
    "GET /plans/:plan/links": [OWNER, { plan }],
    "POST /plans/:plan/links": [OWNER, { plan, label: "Audit", days: 1 }],
    "DELETE /plans/:plan/links/:pass": [OWNER, { plan, pass: "none" }],
    "GET /plans/:plan/tokens": [EDITORS, { plan }],
    "POST /plans/:plan/tokens": [EDITORS, { plan, label: "CI", days: 1, access: "push" }],
    "DELETE /plans/:plan/tokens/:pass": [EDITORS, { plan, pass: "none" }],
    "GET /plans/:plan/revisions": [READERS, { plan }],
    "POST /plans/:plan/revisions": [EDITORS, { plan, name: "Again" }],
    "GET /plans/:plan/revisions/:revision": [READERS, revision],
    "GET /plans/:plan/revisions/:revision/runbook": [READERS, revision],
    "GET /plans/:plan/revisions/:revision/runbook/export": [EDITORS, revision],
    "GET /plans/:plan/compare": [READERS, { plan, from: 1, reveal: "secrets" }],
    "GET /plans/:plan/threads": [MEMBERS, { plan }],
    "POST /plans/:plan/threads": [
      REVIEWERS,
      { plan, version: 0, anchor: { kind: "plan" }, body: "Hm" },
    ],
    "POST /plans/:plan/threads/:thread/comments": [REVIEWERS, { plan, thread, body: "Yes" }],
    "PATCH /plans/:plan/threads/:thread": [REVIEWERS, { plan, thread, resolved: true }],
    "POST /plans/:plan/revisions/:revision/restore": [EDITORS, revision],
    "POST /plans/:plan/revisions/:revision/requests": [
      EDITORS,
      { ...revision, reviewers: [person] },
    ],
    "POST /plans/:plan/revisions/:revision/ruling": [
      REVIEWERS,
      { ...revision, ruling: "approved" },
    ],
    "POST /plans/:plan/revisions/:revision/deployed": [EDITORS, revision],
    "GET /plans/:plan/approved": [[...EDITORS, "pull", "push"], { plan }],
    "POST /plans/:plan/proposals": [[...EDITORS, "push"], { plan, name: "From Git", files }],
    "POST /plans/:plan/erase": [OWNER, { plan }],
    // These take something away, so they come last.
    "DELETE /plans/:plan": [OWNER, { plan }],
    "POST /plans/:plan/undelete": [OWNER, { plan }],
    "DELETE /session": [PEOPLE, {}],
  };
  return table;
}

/** A refusal for who is asking, as against one for what was asked. */
const isRefusal = (status: number, body: string) =>
  status === 401 || status === 403 || body.includes("There is no such plan.");

async function send(visitor: Visitor, endpoint: Endpoint, input: object, headers = {}) {
  const { url, ...init } = spellRequest(endpoint, input);
  // A copy, so that signing in changes nobody's cookies.
  const response = await visitor.at(visitor.site).fetch(url, {
    ...init,
    headers: { "content-type": "application/json", ...headers },
  });
  return { status: response.status, body: [...response.headers].join() + (await bodyOf(response)) };
}

async function bodyOf(response: Response): Promise<string> {
  const type = response.headers.get("content-type");
  if (type === "application/octet-stream") {
    const entries = Object.values(unzipSync(new Uint8Array(await response.arrayBuffer())));
    return Buffer.concat(entries).toString();
  }
  if (type !== "text/event-stream" || !response.body) return response.text();
  const reader = response.body.getReader();
  let text = "";
  while (!text.includes('"refresh"')) text += Buffer.from((await reader.read()).value ?? []);
  await reader.cancel();
  return text;
}

describe.each(DATABASES)("every route on %s", (kind) => {
  let site: LocalSite;
  let callers: Record<Caller, Visitor>;
  let table: ReturnType<typeof cases>;
  const tokens: string[] = [];

  beforeAll(async () => {
    const opened = await sites.withTeam(kind);
    site = opened.site;
    const admin = opened.team.owner;
    const team: Team = { ...opened.team, owner: await invite(admin, "lead") };
    const { api } = team.owner;
    const [plan, other] = [await sharePlan(team, plantedFiles()), await sharePlan(team)];
    await api("POST /plans/:plan/revisions", { plan, name: "First" });
    await edit(team.editor, plan, (text) => text.replaceAll(PLANTED, `${PLANTED}2`));
    const anchor = { kind: "line", file: "hosts", line: 1 } as const;
    const thread = await api("POST /plans/:plan/threads", { plan, version: 0, anchor, body: "Hm" });

    const link = async (plan: string) => {
      const { id, url } = await api("POST /plans/:plan/links", { plan, label: "Link", days: 1 });
      tokens.push(tokenIn(url));
      return Object.assign(bearer(site, tokenIn(url)), { id });
    };
    const token = async (plan: string, access: "pull" | "push") => {
      const made = await api("POST /plans/:plan/tokens", { plan, label: "CI", days: 1, access });
      tokens.push(made.token);
      return Object.assign(bearer(site, made.token), { id: made.id });
    };
    callers = {
      ...team,
      admin,
      outsider: await invite(admin, "outsider"),
      stranger: new Visitor(site),
      guest: await link(plan),
      pull: await token(plan, "pull"),
      push: await token(plan, "push"),
      "revoked link": await link(plan),
      "revoked token": await token(plan, "push"),
      "removed person": await invite(admin, "removed"),
      "link to another plan": await link(other),
      "token of another plan": await token(other, "push"),
    };
    const person = callers["removed person"].id;
    await api("PUT /plans/:plan/members/:person", { plan, person, role: "owner" });
    await admin.api("DELETE /people/:person", { person });
    await api("DELETE /plans/:plan/links/:pass", { plan, pass: callers["revoked link"].id });
    await api("DELETE /plans/:plan/tokens/:pass", { plan, pass: callers["revoked token"].id });
    table = cases(plan, (await api("GET /plans/:plan/text", { plan })).epoch, thread.id);
  });

  it.each(Object.keys(cases("", "", "")) as Endpoint[])("%s", async (endpoint) => {
    const [allowed, input] = table[endpoint];
    if (endpoint !== "GET /auth/callback/oidc") {
      const elsewhere = [
        { origin: "https://elsewhere.example" },
        { origin: "http://127.0.0.1:3001" },
        { origin: "null" },
        { "sec-fetch-site": "same-site" },
        { host: "rebound.example:3000", origin: "http://rebound.example:3000" },
      ];
      for (const headers of elsewhere) {
        expect((await send(callers[allowed[0] ?? "owner"], endpoint, input, headers)).status).toBe(
          403,
        );
      }
    }

    const admitted: Caller[] = [];
    // The refused go first, while there is still something to refuse them.
    for (const name of CALLERS.toSorted((a, b) => +allowed.includes(a) - +allowed.includes(b))) {
      const { status, body } = await send(callers[name], endpoint, input);
      expect(status, `${name}: ${body}`).toBeLessThan(500);
      if (!isRefusal(status, body)) admitted.push(name);
      if (!["owner", "editor", "pull", "push"].includes(name))
        expect(body, name).not.toContain(PLANTED);
      if (name === "editor" && /GET.*plan\/(text|export|changes|events|compare)/.test(endpoint)) {
        expect(body).toContain(PLANTED);
      }
    }
    expect(admitted.sort()).toEqual([...allowed].sort());
  });

  it("leaves no secret, password, cookie or token in the log", () => {
    const log = site.logged.join("");
    expect(log).toContain('"route":"POST /plans/:plan/changes"');
    const cookies = Object.values(callers).flatMap(({ cookies }) => [...cookies.values()]);
    for (const secret of [PLANTED, PASSWORD, "slipway_", ...tokens, ...cookies])
      expect(log).not.toContain(secret);
  });
});

it("lists every route in docs/api.md", () => {
  const page = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
  const listed = Array.from(page.matchAll(/^\| `([A-Z]+ \/\S+)`/gm), ([, endpoint]) => endpoint);
  expect(listed.sort()).toEqual(Object.keys(ROUTES).sort());
});
