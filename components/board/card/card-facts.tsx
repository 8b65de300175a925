import { Ban } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge.tsx";
import type { Target } from "../moves/target.ts";
import type { Card } from "../view/board-view.ts";

/** A card's second line. It leaves out what the card's place on the board already says. */
export function CardFacts({ card, from }: { card: Card; from: Target }): ReactNode {
  const lane = from.kind === "role" ? from.role : null;
  const roles = card.roles.filter((role) => role !== lane);
  const zone = from.kind === "zone" ? null : card.zone;
  const asNode = lane === "node" || from.kind === "zone";
  const text = (asNode && card.keyLabels) || (roles.length === 0 && card.address);
  if (card.roles.length === 0 && zone === null && !text) return null;
  return (
    // What does not fit wraps out of sight, rather than shrinking to a letter.
    <span className="flex h-4 min-w-0 grow flex-wrap items-center gap-1 overflow-clip text-2xs text-faint">
      {roles.map((role) => (
        <Badge key={role} tone={role} className="h-4! px-1!">
          {role}
        </Badge>
      ))}
      {asNode && card.schedulable === false && (
        <span title="Unschedulable: takes no ordinary pods">
          <Ban className="size-3" />
        </span>
      )}
      {zone !== null && (
        <span
          title={`Zone ${zone}`}
          // Zones differ at their end, so the start is what gives way.
          dir="rtl"
          className="pin-icon max-w-fit grow basis-10 ellipsis pr-0.5 text-muted"
        >
          <bdi>{zone}</bdi>
        </span>
      )}
      {text && (
        <span title={card.labels.join("\n")} className="grow basis-14 ellipsis">
          {text}
        </span>
      )}
    </span>
  );
}
