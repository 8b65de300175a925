import { autoScrollForElements } from "@atlaskit/pragmatic-drag-and-drop-auto-scroll/element";
import { clsx } from "clsx";
import { type CSSProperties, type ReactNode, useEffect, useMemo, useRef } from "react";
import { useShallow } from "zustand/shallow";
import { useMatches } from "@/components/editor/hooks.ts";
import { HostCard } from "../card/host-card.tsx";
import { useArrivals } from "../drag/use-arrivals.ts";
import { useLandingAt } from "../drag/use-drop-area.ts";
import { hasLeader, keyOf, type Target } from "../moves/target.ts";
import { useShownBoard } from "../shown-board.ts";
import { listHandlers } from "./list-handlers.ts";
import { useCursor } from "./use-cursor.ts";
import { useGrid } from "./use-grid.ts";

interface HostListProps {
  label: string;
  target: Target;
  hosts: readonly string[];
  /** Shown while there are no hosts. */
  children?: ReactNode;
}

/** The cards of one lane, pool or zone that pass the filter. */
export function HostList({ label, target, hosts, children }: HostListProps): ReactNode {
  const matches = useMatches();
  const shown = useMemo(
    () => (matches ? hosts.filter((name) => matches.has(name)) : hosts),
    [hosts, matches],
  );
  const arrivals = useArrivals(target);
  if (shown.length + arrivals.length > 0) {
    return (
      <Cards label={label} target={target} hosts={shown} arrivals={arrivals} first={hosts[0]} />
    );
  }
  return (
    // Firefox loses a drag's target if the element under the pointer is replaced, so this is never it.
    <div className="pointer-events-none m-1.5 mt-0.5 flex grow contain-strict flex-col items-center justify-center-safe overflow-hidden rounded-md border border-dashed border-line-strong p-2 text-center text-xs text-balance text-faint">
      {hosts.length > 0 ? "No match" : children}
    </div>
  );
}

interface CardsProps extends HostListProps {
  /** Shown faintly after the hosts, where a drop would put them. */
  arrivals: readonly string[];
  first: string | undefined;
}

function Cards({ label, target, hosts, arrivals, first }: CardsProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const cursor = useCursor(hosts);
  const size = hosts.length + arrivals.length;
  const { columns, rows, narrow, indexes } = useGrid(scroller, size, cursor.index);
  const nameAt = (index: number): string => hosts[index] ?? arrivals[index - hosts.length] ?? "";
  const cards = useShownBoard(
    useShallow((board) => indexes.map((index) => board.cards.get(nameAt(index)))),
  );
  const leads = target.kind === "role" && hasLeader(target.role) ? `First ${target.role}` : null;

  // A card that the keyboard reorders keeps the focus, so the browser does not scroll to it.
  useEffect(() => {
    const moved = `[aria-rowindex="${cursor.index + 1}"]:focus-visible`;
    scroller.current?.querySelector(moved)?.scrollIntoView({ block: "nearest" });
  }, [cursor.index]);

  useEffect(() => {
    if (scroller.current) return autoScrollForElements({ element: scroller.current });
  }, []);

  return (
    // biome-ignore lint/a11y/useSemanticElements: a table cannot be laid out as cards
    <div
      ref={scroller}
      role="grid"
      aria-label={label}
      aria-describedby="card-help"
      aria-multiselectable
      aria-rowcount={hosts.length}
      data-list={keyOf(target)}
      data-narrow={narrow || undefined}
      className={clsx(
        "grow contain-strict overflow-x-hidden overflow-y-auto px-1.5 pt-[3px] pb-px",
        hosts.length === 0 && "pointer-events-none",
      )}
      {...listHandlers({ hosts, target, columns, cursor })}
    >
      <div className="board-grid" style={{ "--columns": columns, "--rows": rows } as CSSProperties}>
        {indexes.map((index, nth) => {
          const card = cards[nth];
          if (!card) return null;
          return (
            <HostCard
              key={card.name}
              card={card}
              from={target}
              index={index}
              active={index === cursor.index}
              arriving={index >= hosts.length}
              leads={card.name === first ? leads : null}
              row={Math.floor(index / columns)}
              column={index % columns}
            />
          );
        })}
        {arrivals.length === 0 && <DropIndicator target={target} hosts={hosts} columns={columns} />}
      </div>
    </div>
  );
}

function DropIndicator(props: Omit<HostListProps, "label"> & { columns: number }): ReactNode {
  const { target, hosts, columns } = props;
  const before = useLandingAt(target)?.before;
  if (before === undefined) return null;
  const index = before === null ? hosts.length - 1 : hosts.indexOf(before);
  const edges = columns === 1 ? ["-top-[3px]", "-bottom-[3px]"] : ["-left-[3px]", "-right-[3px]"];
  const line = columns === 1 ? "inset-x-0 h-0.5" : "inset-y-0 w-0.5";
  return (
    <div
      className="board-cell pointer-events-none"
      style={{ "--row": Math.floor(index / columns), "--column": index % columns } as CSSProperties}
    >
      <div
        className={`absolute rounded-full bg-accent ${line} ${edges[before === null ? 1 : 0]}`}
      />
    </div>
  );
}
