import { type ReactNode, useState } from "react";
import { useMe } from "@/components/account/session.ts";
import { Badge } from "@/components/ui/badge.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Row, Rows } from "@/components/ui/rows.tsx";
import { Section } from "@/components/ui/section.tsx";
import { Select } from "@/components/ui/select.tsx";
import { PLAN_ROLES, type PlanRole } from "@/lib/plan/team/permissions.ts";
import type { Account, Member } from "@/lib/plan/team/replies.ts";
import { capitalise } from "@/lib/topology/wording.ts";
import { ConfirmButton } from "../action-dialog.tsx";
import { api, useAction, useApi } from "../api.ts";
import { Avatar } from "../avatar.tsx";
import { Failure, Loaded } from "../loaded.tsx";
import { useMay, useTeamPlan } from "../plan-gate.tsx";

const ABOUT: Record<PlanRole, string> = {
  owner: "Edits, and chooses who has access",
  editor: "Edits, and sees secrets",
  reviewer: "Comments and approves, without secrets",
  viewer: "Reads, without secrets",
};

const ROLES = PLAN_ROLES.map((id) => ({ id, label: capitalise(id), description: ABOUT[id] }));

export function Members(): ReactNode {
  const plan = useTeamPlan().id;
  const mayManage = useMay("manage");
  const members = useApi("GET /plans/:plan/members", { plan });
  const people = useApi("GET /people", {}).data ?? [];
  const emails = new Map(people.map(({ id, email }) => [id, email]));
  const owners = members.data?.filter(({ role }) => role === "owner") ?? [];
  const taken = new Set(members.data?.map(({ person }) => person.id));
  return (
    <Section title="Members" about="Only owners and editors are sent the plan's secrets.">
      <Loaded query={members}>
        {(list) => (
          <Rows>
            {list.map((member) => (
              <MemberRow
                key={member.person.id}
                {...member}
                email={emails.get(member.person.id)}
                // The last owner stays.
                changeable={mayManage && (member.role !== "owner" || owners.length > 1)}
              />
            ))}
          </Rows>
        )}
      </Loaded>
      {mayManage && members.data && people.length > 0 && (
        <AddMember others={people.filter(({ id }) => !taken.has(id))} />
      )}
    </Section>
  );
}

function MemberRow(props: Member & { email: string | undefined; changeable: boolean }): ReactNode {
  const { person, role, email, changeable } = props;
  const key = { plan: useTeamPlan().id, person: person.id };
  const action = useAction();
  return (
    <Row lead={<Avatar person={person} />} title={person.name} detail={email}>
      <Failure of={action} />
      {changeable ? (
        <>
          <Select
            hideLabel
            label={`Role of ${person.name}`}
            options={ROLES}
            value={role}
            className="w-32"
            onChange={(chosen) =>
              action.run(() => api("PUT /plans/:plan/members/:person", { ...key, role: chosen }))
            }
          />
          <ConfirmButton
            variant="ghost"
            aria-label={`Remove ${person.name}`}
            ask={{
              title: `Take ${person.name} off this plan?`,
              description: "They lose access at once, and their API tokens for it stop working.",
              confirm: "Remove",
              danger: true,
              work: () => api("DELETE /plans/:plan/members/:person", key),
            }}
          >
            Remove
          </ConfirmButton>
        </>
      ) : (
        <Badge>{capitalise(role)}</Badge>
      )}
    </Row>
  );
}

function AddMember({ others }: { others: readonly Account[] }): ReactNode {
  const plan = useTeamPlan().id;
  const isAdmin = useMe()?.admin;
  const [person, setPerson] = useState<string | null>(null);
  const [role, setRole] = useState<PlanRole>("reviewer");
  const action = useAction();
  if (others.length === 0) {
    return (
      <p className="text-faint">
        There is nobody left to add.{" "}
        {isAdmin ? (
          <a href="/admin" className="link">
            Invite more people
          </a>
        ) : (
          "An admin can invite more."
        )}
      </p>
    );
  }
  const add = (): void =>
    action.run(
      () => api("PUT /plans/:plan/members/:person", { plan, person: person ?? "", role }),
      () => setPerson(null),
    );
  return (
    <>
      <div className="flex flex-wrap items-end gap-2">
        <Select
          label="Add a person"
          placeholder="Choose someone"
          options={others.map(({ id, name, email }) => ({ id, label: name, description: email }))}
          value={person}
          onChange={setPerson}
          className="grow basis-56"
        />
        <Select label="As" options={ROLES} value={role} onChange={setRole} className="w-32" />
        <Button variant="primary" disabled={!person} busy={action.busy} onClick={add}>
          Add member
        </Button>
      </div>
      <Failure of={action} />
    </>
  );
}
