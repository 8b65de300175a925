"use client";

import type { ReactNode } from "react";
import { Section } from "@/components/ui/section.tsx";
import { ConfirmButton } from "../action-dialog.tsx";
import { api } from "../api.ts";
import { PageTitle } from "../frame.tsx";
import { PlanFrame } from "../plan-frame.tsx";
import { useMay, useTeamPlan } from "../plan-gate.tsx";
import { Members } from "./members.tsx";
import { Passes } from "./passes.tsx";

export function SettingsPage(): ReactNode {
  const { id, name } = useTeamPlan();
  const [mayManage, mayEdit] = [useMay("manage"), useMay("edit")];
  const ask = {
    title: `Delete “${name}”?`,
    description: "Everyone loses access at once. An owner can restore it from the start page.",
    confirm: "Delete",
    danger: true,
    work: () => api("DELETE /plans/:plan", { plan: id }).then(() => location.assign("/")),
  };
  return (
    <PlanFrame title="Sharing" page="settings">
      <PageTitle>Sharing</PageTitle>
      <Members />
      {mayManage && <Passes plan={id} kind="links" />}
      {mayEdit && <Passes plan={id} kind="tokens" />}
      {mayManage && (
        <Section
          title="Delete this plan"
          about="Its revisions and comments are kept, and come back if it is restored."
          actions={<ConfirmButton ask={ask}>Delete plan…</ConfirmButton>}
        />
      )}
    </PlanFrame>
  );
}
