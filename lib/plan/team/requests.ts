// Import only types from here on the browser's main thread: it loads zod.
import { z } from "zod";
import { changeSchema, pathSchema } from "../sync/change.ts";
import { COMMENT_MAX, LINK_DAYS_MAX, NAME_MAX, PASSWORD_MAX, PASSWORD_MIN } from "./limits.ts";
import { PLAN_ROLES } from "./permissions.ts";

const INT_MAX = 2 ** 31 - 1;

const id = z.string().regex(/^[\w-]{1,64}$/);
const ordinal = z.int().min(1).max(INT_MAX);
/** A query string's numbers arrive as text. */
const numeral = z.coerce.number<number>().int().min(0).max(INT_MAX);
const name = z
  .string()
  .trim()
  .min(1, "Give a name.")
  .max(NAME_MAX)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, "A name is one line of plain text.");
const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email("This is not an email address."));
const password = z.string().max(PASSWORD_MAX);
const newPassword = password.min(PASSWORD_MIN, `Use at least ${PASSWORD_MIN} characters.`);
const token = z.string().max(200);
const note = z.string().trim().max(COMMENT_MAX);
const comment = note.min(1, "Write a comment.");
const reviewers = z.array(id).max(100).readonly();
const days = z.int().min(1).max(LINK_DAYS_MAX);
const host = z.string().min(1).max(1000);

const files = z
  .object({
    sources: z.array(pathSchema).min(1).readonly(),
    texts: z.array(z.tuple([pathSchema, z.string()]).readonly()).readonly(),
  })
  .refine(({ sources, texts }) => {
    const paths = new Set(texts.map(([path]) => path));
    return paths.size === texts.length && sources.every((source) => paths.has(source));
  }, "Each file must be given once, and the sources must be among them.");

const anchor = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("plan") }),
  z.object({ kind: z.literal("host"), host }),
  z.object({ kind: z.literal("finding"), finding: z.string().min(1).max(2000) }),
  z.object({ kind: z.literal("line"), file: z.string(), line: ordinal }),
]);

export type Anchor = z.infer<typeof anchor>;

const none = z.object({});
/** Left out, `revision` means the working text. */
const at = z.object({ revision: numeral.optional() });
const position = z.object({ epoch: id, after: numeral });

/** What each endpoint takes: the query string of a GET or DELETE, or else the JSON body. */
export const REQUESTS = {
  "GET /health": none,

  "GET /session": none,
  "POST /session": z.object({ email, password }),
  "DELETE /session": none,
  /** `next` is the page to return to. */
  "POST /session/oidc": z.object({
    next: z
      .string()
      .regex(/^\/(?![/\\])[\w\-./?=&]*$/)
      .default("/"),
  }),
  "GET /auth/callback/oidc": none,
  "POST /join/preview": z.object({ token }),
  /** The first account gives `email` and `name`, an invited person `name`, a reset neither. */
  "POST /join": z.object({
    token,
    password: newPassword,
    name: name.optional(),
    email: email.optional(),
  }),
  "PATCH /me": z.object({ name }),
  "POST /me/password": z.object({ current: password, password: newPassword }),

  "GET /people": none,
  "PATCH /people/:person": z.object({ admin: z.boolean() }),
  "DELETE /people/:person": none,
  "POST /people/:person/reset": none,
  "GET /invitations": none,
  "POST /invitations": z.object({ email, admin: z.boolean().default(false) }),
  "DELETE /invitations/:invitation": none,

  "GET /plans": z.object({ show: z.enum(["live", "deleted"]).default("live") }),
  "POST /plans": z.object({ name, files }),
  "GET /link": none,
  "GET /plans/:plan": none,
  "PATCH /plans/:plan": z.object({ name }),
  "DELETE /plans/:plan": none,
  "POST /plans/:plan/undelete": none,
  "POST /plans/:plan/erase": none,
  "GET /plans/:plan/text": at,
  "GET /plans/:plan/export": at,
  "GET /plans/:plan/activity": z.object({ before: numeral.optional() }),

  "GET /plans/:plan/changes": position,
  "POST /plans/:plan/changes": z.object({ epoch: id, change: changeSchema.extend({ id }) }),
  "GET /plans/:plan/events": position,
  "PUT /plans/:plan/presence/:stream": z.object({ hosts: z.array(host).max(50).readonly() }),

  "GET /plans/:plan/members": none,
  "PUT /plans/:plan/members/:person": z.object({ role: z.enum(PLAN_ROLES) }),
  "DELETE /plans/:plan/members/:person": none,
  "GET /plans/:plan/links": none,
  "POST /plans/:plan/links": z.object({ label: name, days }),
  "DELETE /plans/:plan/links/:pass": none,
  "GET /plans/:plan/tokens": none,
  "POST /plans/:plan/tokens": z.object({ label: name, days, access: z.enum(["pull", "push"]) }),
  "DELETE /plans/:plan/tokens/:pass": none,

  "GET /plans/:plan/revisions": none,
  /** `version` is the one on the person's screen; left out, it is the newest. */
  "POST /plans/:plan/revisions": z.object({
    name,
    note: note.default(""),
    version: z.int().min(0).max(INT_MAX).optional(),
    reviewers: reviewers.default([]),
  }),
  "GET /plans/:plan/revisions/:revision": none,
  "POST /plans/:plan/revisions/:revision/restore": none,
  "POST /plans/:plan/revisions/:revision/requests": z.object({
    reviewers: reviewers.check(z.minLength(1)),
  }),
  "POST /plans/:plan/revisions/:revision/ruling": z.object({
    ruling: z.enum(["approved", "changes-requested"]),
    note: note.default(""),
  }),
  "POST /plans/:plan/revisions/:revision/deployed": none,
  "GET /plans/:plan/revisions/:revision/runbook": none,
  "GET /plans/:plan/revisions/:revision/runbook/export": none,
  /** Revision numbers. `from` 0 is an empty plan; `to` left out is the working text. */
  "GET /plans/:plan/compare": z.object({
    from: numeral,
    to: numeral.optional(),
    reveal: z.literal("secrets").optional(),
  }),

  "GET /plans/:plan/threads": at,
  /** `version` is that of the text in which the anchor was chosen. */
  "POST /plans/:plan/threads": z.object({
    version: z.int().min(0).max(INT_MAX),
    anchor,
    body: comment,
  }),
  "POST /plans/:plan/threads/:thread/comments": z.object({ body: comment }),
  "PATCH /plans/:plan/threads/:thread": z.object({ resolved: z.boolean() }),

  "GET /plans/:plan/approved": none,
  "POST /plans/:plan/proposals": z.object({ name, note: note.default(""), files }),
} as const;

export type Endpoint = keyof typeof REQUESTS;

/** What a client sends. */
export type Input<E extends Endpoint> = z.input<(typeof REQUESTS)[E]>;

/** What a handler receives. */
export type Parsed<E extends Endpoint> = z.output<(typeof REQUESTS)[E]>;

type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer More}`
    ? Name | ParamNames<More>
    : Rest
  : never;

/** The `:names` in an endpoint's path. */
export type Params<E extends Endpoint> = {
  readonly [Name in ParamNames<E>]: Name extends "revision" ? number : string;
};
