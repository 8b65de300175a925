import { clsx } from "clsx";
import { MessageSquare, MessageSquarePlus } from "lucide-react";
import type { ReactNode } from "react";
import type { Anchor } from "@/lib/plan/team/requests.ts";
import { type Discussion, discuss, keyOf } from "./discussion.ts";

interface CommentButtonProps {
  discussion: Discussion;
  anchor: Anchor;
  label: string;
  /** Otherwise one with no threads shows, where there is a mouse, only while its row is under it. */
  lasting?: boolean;
}

export function CommentButton({
  discussion,
  anchor,
  label,
  lasting,
}: CommentButtonProps): ReactNode {
  const open = discussion.counts.get(keyOf(anchor));
  return (
    <button
      type="button"
      aria-label={`Comments on ${label}${open ? `, ${open} open` : ""}`}
      title="Comments"
      onClick={() => discuss(anchor)}
      className={clsx(
        "flex h-6 min-w-7 items-center justify-center gap-0.5 rounded px-1 font-sans text-2xs font-medium -outline-offset-2 [&_.lucide]:size-3.5",
        open ? "bg-accent-soft text-accent" : "text-faint hover:text-accent",
        !open && !lasting && "pointer-fine:not-focus-visible:[tr:not(:hover)_&]:opacity-0",
      )}
    >
      {open ? <MessageSquare /> : <MessageSquarePlus />}
      {open}
    </button>
  );
}
