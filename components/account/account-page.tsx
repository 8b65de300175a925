"use client";

import { type ReactNode, useState } from "react";
import { api, useApi } from "@/components/team/api.ts";
import { Frame, PageTitle } from "@/components/team/frame.tsx";
import { Loaded } from "@/components/team/loaded.tsx";
import { Passes } from "@/components/team/settings/passes.tsx";
import { CARD } from "@/components/ui/rows.tsx";
import { Section } from "@/components/ui/section.tsx";
import { Select } from "@/components/ui/select.tsx";
import { may } from "@/lib/plan/team/permissions.ts";
import type { PlanSummary } from "@/lib/plan/team/replies.ts";
import {
  ActionForm,
  CurrentPasswordField,
  EmailField,
  NameField,
  NewPasswordField,
} from "./action-form.tsx";
import { useMe } from "./session.ts";

export function AccountPage(): ReactNode {
  const me = useMe();
  const plans = useApi("GET /plans", { show: "live" });
  return (
    <Frame title="Your account">
      <PageTitle>Your account</PageTitle>
      <div className="grid items-start gap-8 sm:grid-cols-2">
        <Section title="Profile">
          <div className={`${CARD} p-4`}>
            <ActionForm
              submit="Save name"
              done="Your name is saved."
              work={(field) => api("PATCH /me", { name: field("name") })}
            >
              <EmailField fixed={me?.email} />
              <NameField name={me?.name} />
            </ActionForm>
          </div>
        </Section>
        <Section title="Password">
          <div className={`${CARD} p-4`}>
            <ActionForm
              submit="Change password"
              done="Your password is changed, and you are signed out everywhere else."
              work={(field) =>
                api("POST /me/password", { current: field("current"), password: field("password") })
              }
            >
              <CurrentPasswordField label="Current password" />
              <NewPasswordField />
            </ActionForm>
          </div>
        </Section>
      </div>
      <Loaded query={plans}>
        {(all) => <Tokens plans={all.filter(({ standing }) => may(standing, "edit"))} />}
      </Loaded>
    </Frame>
  );
}

function Tokens({ plans }: { plans: readonly PlanSummary[] }): ReactNode {
  const [plan, setPlan] = useState(plans[0]?.id);
  if (!plan) {
    return (
      <Section
        title="API tokens"
        about="A token is for one plan that you edit, and you have none."
      />
    );
  }
  const options = plans.map(({ id, name }) => ({ id, label: name }));
  return (
    <Passes plan={plan} kind="tokens">
      <Select label="Plan" options={options} value={plan} onChange={setPlan} className="max-w-sm" />
    </Passes>
  );
}
