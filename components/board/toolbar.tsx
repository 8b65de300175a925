import { ChevronDown, Ellipsis, Keyboard, Search, Shuffle, X } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { useMatches, usePlan } from "@/components/editor/hooks.ts";
import { select, setFilter, useEditor } from "@/components/editor/store.ts";
import { Button } from "@/components/ui/button.tsx";
import { IconButton } from "@/components/ui/icon-button.tsx";
import { Kbd } from "@/components/ui/kbd.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import { count } from "@/lib/topology/wording.ts";
import { ContainerizedSwitch } from "./card/containerized-switch.tsx";
import { selectAndSay } from "./list/selection.ts";
import { TAB_STOP } from "./list/use-kept-focus.ts";
import { grabSelection } from "./moves/perform.ts";
import { useShownBoard } from "./shown-board.ts";
import { groupBoardBy, openOverlay, useBoardState } from "./store.ts";

const GROUPINGS = [
  { id: "roles", label: "Roles" },
  { id: "zones", label: "Zones" },
] as const;

export function Toolbar(): ReactNode {
  const containerized = useShownBoard((board) => board.containerized);
  const blank = useShownBoard(({ cards }) => cards.size === 0);
  const { readOnly } = usePlan();
  const grouping = useBoardState((state) => state.grouping);
  return (
    <div className="flex min-h-12 flex-wrap items-center gap-2 px-3 py-2">
      <Tabs
        label="Group the board by"
        variant="segmented"
        tabs={GROUPINGS}
        value={grouping}
        onChange={groupBoardBy}
      />
      <Filter />
      <SelectionTools />
      <span className="grow" />
      {grouping === "roles" ? (
        containerized && <ContainerizedSwitch host={null} toggle={containerized} />
      ) : (
        <Button
          size="sm"
          icon={Shuffle}
          disabled={readOnly || blank}
          onClick={() => openOverlay({ kind: "spread" })}
        >
          Spread over zones…
        </Button>
      )}
      <IconButton
        icon={Keyboard}
        size="sm"
        label="Board shortcuts"
        className="pointer-coarse:hidden"
        onClick={() => openOverlay({ kind: "shortcuts" })}
      />
    </div>
  );
}

function Filter(): ReactNode {
  const filter = useEditor((state) => state.filter);
  const matches = useMatches();
  return (
    <div className="relative flex max-w-64 grow-99 basis-40 items-center">
      <Search className="pointer-events-none absolute left-2 size-3.5 text-faint" />
      <input
        id="host-filter"
        aria-label="Filter hosts"
        placeholder="Filter: name, zone:a, role:etcd…"
        title="Words match a name, address, label, role, zone or finding. Enter selects the matches."
        autoComplete="off"
        spellCheck={false}
        value={filter}
        onChange={(event) => setFilter(event.target.value)}
        onKeyDown={({ key }) => {
          if (key === "ArrowDown") document.querySelector<HTMLElement>(TAB_STOP)?.focus();
          if (key === "Escape") setFilter("");
          if (key === "Enter" && matches) selectAndSay(matches);
        }}
        className={`input min-h-7 pl-7 text-xs ${matches ? "pr-24" : "pr-7"}`}
      />
      <span className="absolute right-1 flex items-center text-2xs text-faint tabular-nums">
        <span role="status">{matches && count(matches.size, "host")}</span>
        {matches ? (
          <IconButton icon={X} size="sm" label="Clear the filter" onClick={() => setFilter("")} />
        ) : (
          <span className="flex pointer-coarse:hidden">
            <Kbd>/</Kbd>
          </span>
        )}
      </span>
    </div>
  );
}

function SelectionTools(): ReactNode {
  const selected = useEditor(({ selection }) => selection.size);
  const { readOnly } = usePlan();
  if (selected === 0) return null;
  const open = (kind: "assign-menu" | "host-menu", event: MouseEvent): void =>
    openOverlay({ kind, grab: grabSelection(), anchor: event.currentTarget });
  return (
    <div className="flex h-7 items-center gap-0.5 rounded-md bg-accent-soft pr-0.5 pl-2.5 text-xs">
      <span className="pr-1 font-medium text-accent tabular-nums">{selected} selected</span>
      {!readOnly && (
        <Button size="sm" variant="ghost" aria-haspopup onClick={(e) => open("assign-menu", e)}>
          Assign to…
          <ChevronDown />
        </Button>
      )}
      <IconButton
        icon={Ellipsis}
        size="sm"
        label="More for the selection"
        aria-haspopup
        onClick={(event) => open("host-menu", event)}
      />
      <IconButton icon={X} size="sm" label="Clear the selection" onClick={() => select([])} />
    </div>
  );
}
