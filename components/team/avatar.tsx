import { clsx } from "clsx";
import type { ReactNode } from "react";
import { TONES } from "@/components/ui/tone.ts";
import type { Person } from "@/lib/plan/team/replies.ts";

const AVATAR_TONES = [TONES.master, TONES.etcd, TONES.lb, TONES.nfs, TONES.node];

/** Decorative: the name must stand beside it. */
export function Avatar({ person: { id, name } }: { person: Person }): ReactNode {
  const tone = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % AVATAR_TONES.length;
  const initials = name.match(/(?<![\p{L}\p{N}])[\p{L}\p{N}]/gu)?.slice(0, 2) ?? [];
  return (
    <span
      aria-hidden
      data-initials={initials.join("")}
      className={clsx(
        "grid size-6 shrink-0 place-items-center rounded-full text-2xs font-semibold uppercase",
        "ring-1 ring-current/20 before:content-[attr(data-initials)]",
        AVATAR_TONES[tone],
      )}
    />
  );
}
