import { clsx } from "clsx";
import { Ellipsis, Star } from "lucide-react";
import { type CSSProperties, memo, type ReactNode, useCallback } from "react";
import { useHostFindings } from "@/components/editor/hooks.ts";
import { useEditor } from "@/components/editor/store.ts";
import { PowerButton } from "@/components/outages/power-button.tsx";
import { useHostOff } from "@/components/outages/store.ts";
import { IconButton } from "@/components/ui/icon-button.tsx";
import { dragFrom } from "../drag/gestures.ts";
import { useMarks } from "../marks.ts";
import { grabCard } from "../moves/perform.ts";
import type { Target } from "../moves/target.ts";
import { openOverlay, useBoardState } from "../store.ts";
import type { Card } from "../view/board-view.ts";
import { CardFacts } from "./card-facts.tsx";
import { CardMarks } from "./card-marks.tsx";
import { ContainerizedSwitch } from "./containerized-switch.tsx";
import { describeCard } from "./describe-card.ts";
import { HostName } from "./host-name.tsx";

interface HostCardProps {
  card: Card;
  from: Target;
  index: number;
  /** The list's one stop for the Tab key. */
  active: boolean;
  /** Only a picture of the card, in the place that it is being dragged to. */
  arriving: boolean;
  /** "First master", on the card that is. */
  leads: string | null;
  /** The grid cell to fill. */
  row: number;
  column: number;
}

export const HostCard = memo(function HostCard(props: HostCardProps): ReactNode {
  const { card, from, index, active, arriving, leads, row, column } = props;
  const { name } = card;
  const selected = useEditor(({ selection }) => selection.has(name));
  const lit = useEditor((state) => state.lit.has(name));
  const pointed = useBoardState((state) => state.pointed === name);
  const dragged = useBoardState((state) => state.dragged.has(name));
  const status = useMarks((marks) => marks.status.get(name));
  const off = useHostOff(name, card.zone);
  const findings = useHostFindings(name);
  const ref = useCallback((element: HTMLDivElement) => dragFrom(element, name, from), [name, from]);

  return (
    // biome-ignore lint/a11y/useSemanticElements: the rows of a table cannot be laid out as cards
    <div
      ref={ref}
      role="row"
      data-host={arriving ? undefined : name}
      aria-hidden={arriving || undefined}
      aria-label={describeCard(card, { leads, off, status, findings })}
      aria-rowindex={index + 1}
      aria-selected={selected}
      tabIndex={active ? 0 : -1}
      style={{ "--row": row, "--column": column } as CSSProperties}
      className={clsx(
        "board-cell scroll-my-2 rounded-md border shadow-card outline-offset-0 select-none",
        selected ? "bg-accent-soft" : off ? "bg-sunken" : "bg-raised",
        off && "hatched border-dashed text-faint",
        selected || lit || pointed ? "border-accent" : off ? "border-error/60" : "border-line",
        lit && "ring-2 ring-accent/40",
        dragged && (arriving ? "border-dashed border-accent! opacity-60" : "opacity-40"),
      )}
    >
      {/* biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: its row takes the focus */}
      <div role="gridcell" className="flex h-full flex-col justify-center pr-1.5 pl-2">
        <div className="flex h-5 items-center gap-1">
          {leads && (
            <span title={`${leads}: the installer runs its one-off tasks here`}>
              <Star className="size-3 fill-current text-accent" />
            </span>
          )}
          <HostName card={card} struck={status === "leaving"} />
          {(pointed || active || off) && <CardButtons name={name} from={from} />}
          <CardMarks name={name} findings={findings} status={status} />
        </div>
        <div className="flex h-4.5 items-center gap-1 empty:hidden">
          <CardFacts card={card} from={from} />
          {card.roles.length > 0 && card.containerized && (
            <ContainerizedSwitch host={name} toggle={card.containerized} />
          )}
        </div>
      </div>
    </div>
  );
});

function CardButtons({ name, from }: { name: string; from: Target }): ReactNode {
  return (
    <span className="flex">
      {from.kind !== "spare" && (
        <PowerButton
          kind="hosts"
          name={name}
          tabIndex={-1}
          // On a narrow card it would lie in the middle, under a click that is meant to select.
          className="on-demand aria-pressed:inline-flex! in-data-narrow:not-aria-pressed:hidden"
        />
      )}
      <IconButton
        icon={Ellipsis}
        size="sm"
        label={`Menu for ${name}`}
        title="Menu (Enter)"
        aria-haspopup
        tabIndex={-1}
        className="on-demand"
        onClick={({ currentTarget }) => {
          const anchor = currentTarget.closest("[data-host]") ?? currentTarget;
          openOverlay({ kind: "host-menu", grab: grabCard(name, from), anchor });
        }}
      />
    </span>
  );
}
