import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, useAction } from "@/components/team/api.ts";
import { Avatar } from "@/components/team/avatar.tsx";
import { Failure } from "@/components/team/loaded.tsx";
import { useMay, useTeamPlan } from "@/components/team/plan-gate.tsx";
import { Ago } from "@/components/team/times.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Button } from "@/components/ui/button.tsx";
import type { Thread } from "@/lib/plan/team/replies.ts";
import { Composer } from "./composer.tsx";
import { Place } from "./place.tsx";

export function ThreadCard({
  thread,
  showsPlace,
}: {
  thread: Thread;
  showsPlace: boolean;
}): ReactNode {
  const { anchor, origin, comments, resolvedBy } = thread;
  const mayComment = useMay("review");
  return (
    <article className="overflow-hidden rounded-lg border bg-surface">
      {showsPlace && origin.kind !== "plan" && (
        <div className="flex items-start justify-between gap-2 border-b bg-sunken px-3 py-1.5 text-xs/4.5 text-muted">
          <Place anchor={anchor ?? origin} gone={!anchor} />
          {!anchor && <Badge>Not in this text</Badge>}
        </div>
      )}
      <div className="flex flex-col gap-2.5 p-3">
        {comments.map(({ id, author, body, at }) => (
          <div key={id} className="flex gap-2">
            <Avatar person={author} />
            <div className="min-w-0 wrap-anywhere">
              <p className="text-xs/6 text-faint">
                <span className="font-medium text-ink">{author.name}</span> <Ago at={at} />
              </p>
              <p className="whitespace-pre-wrap">{body}</p>
            </div>
          </div>
        ))}
        {resolvedBy && (
          <p className="flex items-center gap-1.5 text-xs text-ok wrap-anywhere">
            <Check /> Resolved by {resolvedBy.name}
          </p>
        )}
        {mayComment && <Controls {...thread} />}
      </div>
    </article>
  );
}

function Controls({ id, resolvedBy }: Thread): ReactNode {
  const key = { plan: useTeamPlan().id, thread: id };
  const [replying, setReplying] = useState(false);
  const action = useAction();
  const toggle = (): void =>
    action.run(() => api("PATCH /plans/:plan/threads/:thread", { ...key, resolved: !resolvedBy }));
  return (
    <>
      {replying && (
        <Composer
          topic={id}
          label="Your reply"
          submit="Send"
          autoFocus
          post={(body) => api("POST /plans/:plan/threads/:thread/comments", { ...key, body })}
          onPosted={() => setReplying(false)}
        />
      )}
      <Failure of={action} />
      <div className="-my-1 ml-6 flex gap-1">
        <Button size="sm" variant="ghost" onClick={() => setReplying(!replying)}>
          {replying ? "Cancel" : "Reply"}
        </Button>
        <Button size="sm" variant="ghost" busy={action.busy} onClick={toggle}>
          {resolvedBy ? "Reopen" : "Resolve"}
        </Button>
      </div>
    </>
  );
}
