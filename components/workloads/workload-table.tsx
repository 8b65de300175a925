import { X } from "lucide-react";
import type { ReactNode } from "react";
import { revealLine, select, showView } from "@/components/editor/store.ts";
import { Badge } from "@/components/ui/badge.tsx";
import { IconButton } from "@/components/ui/icon-button.tsx";
import { QUIET_LINK } from "@/components/ui/quiet-link.ts";
import { ShowMore, useMost } from "@/components/ui/show-more.tsx";
import { Table } from "@/components/ui/table.tsx";
import type { WorkloadRow } from "@/lib/plan/workloads/overview.ts";
import { capitalise, count } from "@/lib/topology/wording.ts";

const PAGE = 50;
const TONES = {
  fits: "ok",
  blocked: "error",
  short: "error",
  unchecked: "neutral",
  "scaled down": "neutral",
} as const;

type Remove = ((title: string) => void) | null;

export function WorkloadTable({
  rows,
  onRemove,
}: {
  rows: readonly WorkloadRow[];
  onRemove: Remove;
}): ReactNode {
  const [shown, showMore] = useMost(PAGE);
  return (
    <Table label="Workloads table" columns={["Status", "Workload", "Pods", "Can run on"]}>
      {rows.slice(0, shown).map((row) => (
        <Row key={row.title} row={row} onRemove={onRemove} />
      ))}
      <ShowMore columns={4} left={rows.length - shown} onClick={showMore} />
    </Table>
  );
}

function Row({ row, onRemove }: { row: WorkloadRow; onRemove: Remove }): ReactNode {
  const { title, location, status, replicas, needs, notes, nodes, maybe } = row;
  const [kind, name] = title.split(" ");
  const hosts = nodes.length > 0 ? nodes : maybe;

  function showOnBoard(): void {
    select(hosts);
    showView("board");
  }

  return (
    <tr className="align-baseline">
      <td className="w-24">
        <Badge tone={TONES[status]}>{capitalise(status)}</Badge>
      </td>
      <td className="wrap-anywhere">
        <button
          type="button"
          className="text-left font-medium hover:underline"
          onClick={() => revealLine(location)}
        >
          {name}
        </button>{" "}
        <span className="text-xs text-muted">{kind}</span>
        {needs.length > 0 && <p className="font-mono text-2xs text-muted">{needs.join(" · ")}</p>}
        {notes.map((note) => (
          <p key={note} className="mt-1 text-xs">
            {note}
          </p>
        ))}
      </td>
      <td className="w-24 whitespace-nowrap text-muted tabular-nums">{replicas ?? "1 per node"}</td>
      <td className="w-40">
        <div className="flex items-center justify-between gap-2 whitespace-nowrap">
          {hosts.length === 0 ? (
            <span className="text-muted">No node</span>
          ) : (
            <button
              type="button"
              title="Show them on the board"
              className={QUIET_LINK}
              onClick={showOnBoard}
            >
              {nodes.length === 0 && "Perhaps "}
              {count(hosts.length, "node")}
            </button>
          )}
          {onRemove && (
            <IconButton
              size="sm"
              icon={X}
              label={`Remove ${title}`}
              onClick={() => onRemove(title)}
            />
          )}
        </div>
      </td>
    </tr>
  );
}
