"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ActionDialog, ConfirmButton, DialogButton } from "@/components/team/action-dialog.tsx";
import { api, useApi } from "@/components/team/api.ts";
import { Frame, PageTitle, Sheet } from "@/components/team/frame.tsx";
import { Loaded } from "@/components/team/loaded.tsx";
import { ShownOnce } from "@/components/team/shown-once.tsx";
import { describeExpiry } from "@/components/team/times.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Checkbox } from "@/components/ui/checkbox.tsx";
import { Row, Rows } from "@/components/ui/rows.tsx";
import { Section } from "@/components/ui/section.tsx";
import { TextField } from "@/components/ui/text-field.tsx";
import type { Invitation } from "@/lib/plan/team/replies.ts";
import { PersonRow } from "./person-row.tsx";
import { useMe } from "./session.ts";

export function AdminPage(): ReactNode {
  if (!useMe()?.admin) {
    return (
      <Sheet title="This page is for admins" about="They invite people and reset passwords." />
    );
  }
  return (
    <Frame title="People">
      <PageTitle>People</PageTitle>
      <Invitations />
      <Accounts />
    </Frame>
  );
}

function Accounts(): ReactNode {
  const people = useApi("GET /people", {});
  return (
    <Section
      title="Accounts"
      about="An admin manages accounts, but sees only the plans that they are a member of."
    >
      <Loaded query={people}>
        {(list) => (
          <Rows>
            {list.map((person) => (
              <PersonRow key={person.id} person={person} />
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}

interface Link {
  label: string;
  value: string;
}

function Invitations(): ReactNode {
  const invitations = useApi("GET /invitations", {});
  const [link, setLink] = useState<Link | null>(null);
  const invite = (
    <DialogButton
      variant="primary"
      icon={Plus}
      dialog={(close) => <InviteDialog onMade={setLink} onClose={close} />}
    >
      Invite
    </DialogButton>
  );
  return (
    <Section
      title="Invitations"
      about="Slipway sends no mail: pass each link on yourself. It works once."
      actions={invite}
    >
      {link && <ShownOnce {...link} />}
      <Loaded query={invitations}>
        {(list) => (
          <Rows empty="No invitation or password reset is waiting.">
            {list.map((invitation) => (
              <InvitationRow key={invitation.id} {...invitation} />
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}

function InvitationRow({ id, kind, email, admin, expiresAt }: Invitation): ReactNode {
  const detail = `${kind === "reset" ? "Password reset" : "Invitation"} · ${describeExpiry(expiresAt)}`;
  return (
    <Row title={email} detail={detail}>
      {admin && <Badge tone="accent">Admin</Badge>}
      <ConfirmButton
        variant="ghost"
        aria-label={`Revoke the link for ${email}`}
        ask={{
          title: `Revoke the link for ${email}?`,
          confirm: "Revoke",
          danger: true,
          work: () => api("DELETE /invitations/:invitation", { invitation: id }),
        }}
      >
        Revoke
      </ConfirmButton>
    </Row>
  );
}

function InviteDialog(props: { onMade: (link: Link) => void; onClose: () => void }): ReactNode {
  const [email, setEmail] = useState("");
  const [admin, setAdmin] = useState(false);
  async function invite(): Promise<void> {
    const { url } = await api("POST /invitations", { email, admin });
    props.onMade({ label: `Invitation for ${email}`, value: url });
  }
  return (
    <ActionDialog
      title="Invite a person"
      confirm="Create link"
      work={invite}
      onClose={props.onClose}
    >
      <TextField
        label="Email"
        type="email"
        autoFocus
        isRequired
        value={email}
        onChange={setEmail}
      />
      <Checkbox isSelected={admin} onChange={setAdmin}>
        Make them an admin
      </Checkbox>
    </ActionDialog>
  );
}
