"use client";

import { type ReactNode, Suspense } from "react";
import { useMe } from "@/components/account/session.ts";
import { Editor } from "@/components/editor/editor.tsx";
import { lazyPart } from "@/components/ui/lazy-part.ts";
import { guestToken } from "../api.ts";
import { useMay, useTeamPlan } from "../plan-gate.tsx";
import { PresenceBar } from "../presence-bar.tsx";
import { sourceId } from "../sync/tidings.ts";

const MemberActions = lazyPart(() => import("./member-actions.tsx"), "MemberActions");

export function TeamEditor(): ReactNode {
  const id = sourceId({ plan: useTeamPlan().id, account: useMe()?.id, token: guestToken() });
  const isMember = useMay("follow");
  const actions = (
    <>
      <PresenceBar />
      <Suspense>{isMember && <MemberActions />}</Suspense>
    </>
  );
  return <Editor kind="team" id={id} actions={actions} />;
}
