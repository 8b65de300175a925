import { unpackFiles } from "../../plan/team/files.ts";
import { toJson } from "../db/json.ts";
import { HttpError } from "../http/errors.ts";
import type { MemberHandler, PersonHandler } from "../http/route.ts";
import { now } from "../time.ts";
import { newId } from "../tokens.ts";
import type { PlanRow } from "./access.ts";
import { verdictOf } from "./analysis.ts";
import { writeSnapshot } from "./history.ts";
import { verdictKey } from "./verdicts.ts";
import { PlanWriter, requireWithinSize, writePlan } from "./write.ts";

/** All that refer to a plan, each before those that it refers to itself. */
const PLAN_TABLES = [
  "pass",
  "activity",
  "comment",
  "thread",
  "review",
  "revision",
  "snapshot",
  "change",
  "member",
] as const;

export const create: PersonHandler<"POST /plans"> = async ({ app, me, input }) => {
  const files = unpackFiles(input.files);
  requireWithinSize(files);
  const plan: PlanRow = {
    id: newId(),
    name: input.name,
    epoch: newId(),
    version: 0,
    stamp: 0,
    verdict: toJson(await verdictOf({ files, deployed: null })),
    verdictKey: verdictKey(0),
    createdBy: me.id,
    createdAt: now(),
    updatedAt: now(),
    deletedAt: null,
  };
  await app.db.transaction().execute(async (trx) => {
    await trx.insertInto("plan").values(plan).execute();
    await trx
      .insertInto("member")
      .values({ planId: plan.id, userId: me.id, role: "owner" })
      .execute();
    await writeSnapshot(trx, plan.id, { version: 0, files }, 1);
    await new PlanWriter(app, trx, plan, me.id).record({ kind: "created" });
  });
  return { id: plan.id };
};

export const rename: MemberHandler<"PATCH /plans/:plan"> = (call) =>
  writePlan(call, async (writer) => {
    const { name } = call.input;
    if (name === writer.plan.name) return null;
    await writer.update({ name });
    await writer.record({ kind: "renamed", name });
    return null;
  });

export const remove: MemberHandler<"DELETE /plans/:plan"> = (call) =>
  writePlan(call, async (writer) => {
    await writer.update({ deletedAt: now() });
    await writer.record({ kind: "deleted" });
    return null;
  });

export const undelete: MemberHandler<"POST /plans/:plan/undelete"> = (call) =>
  writePlan(call, async (writer) => {
    if (!writer.plan.deletedAt) return null;
    await writer.update({ deletedAt: null });
    await writer.record({ kind: "undeleted" });
    return null;
  });

/** Only once it is deleted, so that no single slip loses a plan. */
export const erase: MemberHandler<"POST /plans/:plan/erase"> = (call) =>
  writePlan(call, async ({ trx, plan }) => {
    if (!plan.deletedAt) throw new HttpError(409, "Delete the plan first.");
    for (const table of PLAN_TABLES) {
      await trx.deleteFrom(table).where("planId", "=", plan.id).execute();
    }
    await trx.deleteFrom("plan").where("id", "=", plan.id).execute();
    return null;
  });
