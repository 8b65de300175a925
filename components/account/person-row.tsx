import { type ReactNode, useState } from "react";
import { ConfirmButton } from "@/components/team/action-dialog.tsx";
import { api, useAction } from "@/components/team/api.ts";
import { Avatar } from "@/components/team/avatar.tsx";
import { Failure } from "@/components/team/loaded.tsx";
import { ShownOnce } from "@/components/team/shown-once.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Checkbox } from "@/components/ui/checkbox.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { Row } from "@/components/ui/rows.tsx";
import type { Account } from "@/lib/plan/team/replies.ts";
import { useMe } from "./session.ts";

export function PersonRow({ person }: { person: Account }): ReactNode {
  const isMe = useMe()?.id === person.id;
  return (
    <Row lead={<Avatar person={person} />} title={person.name} detail={person.email}>
      {isMe ? <Badge>You</Badge> : <Controls {...person} />}
    </Row>
  );
}

function Controls({ id: person, name, admin }: Account): ReactNode {
  const action = useAction();
  const [link, setLink] = useState<string | null>(null);
  const reset = async (): Promise<void> =>
    setLink((await api("POST /people/:person/reset", { person })).url);
  return (
    <>
      <Failure of={action} />
      <Checkbox
        aria-label={`Admin: ${name}`}
        isSelected={admin}
        onChange={(chosen) =>
          action.run(() => api("PATCH /people/:person", { person, admin: chosen }))
        }
      >
        Admin
      </Checkbox>
      <Button
        variant="ghost"
        aria-label={`Reset password of ${name}`}
        onClick={() => action.run(reset)}
      >
        Reset password
      </Button>
      <ConfirmButton
        variant="ghost"
        aria-label={`Remove ${name}`}
        ask={{
          title: `Remove ${name}?`,
          description:
            "They are signed out, and their links and tokens stop working. Their edits and comments stay. A plan that only they own passes to you.",
          confirm: "Remove",
          danger: true,
          work: () => api("DELETE /people/:person", { person }),
        }}
      >
        Remove
      </ConfirmButton>
      {link && (
        <Dialog
          title={`A new password for ${name}`}
          description="They set it through this link."
          onClose={() => setLink(null)}
        >
          <ShownOnce label="Reset link" value={link} />
        </Dialog>
      )}
    </>
  );
}
