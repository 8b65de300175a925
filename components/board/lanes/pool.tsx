import { clsx } from "clsx";
import { memo, type ReactNode, useMemo } from "react";
import type { Role } from "@/lib/topology/roles.ts";
import { DropHint } from "../drag/drop-hint.tsx";
import { HostList } from "../list/host-list.tsx";
import type { Target } from "../moves/target.ts";
import type { PoolView } from "../view/board-view.ts";
import { Area } from "./area.tsx";
import { LaneTitle } from "./lane-title.tsx";

/** In full, it would be cut off before the part that tells pools apart. The title's tip has it. */
const ROLE_LABEL = /node-role\.kubernetes\.io\/([\w.-]+)=true/g;

export const Pool = memo(function Pool({ role, pool }: { role: Role; pool: PoolView }): ReactNode {
  const { id, title, detail, hosts } = pool;
  const target = useMemo((): Target => ({ kind: "role", role, pool: id }), [role, id]);
  return (
    <Area
      target={target}
      label={`${title} pool`}
      className={clsx(
        "shrink-0 rounded-md bg-canvas!",
        "data-over:bg-accent-soft!",
        hosts.length === 0 ? "basis-40" : "basis-50",
        hosts.length > 8 ? "grow-30" : "grow",
      )}
    >
      <header className="flex shrink-0 items-center gap-x-1.5 px-2.5 pt-1 pb-0.5 text-xs *:first:max-w-2/3 *:first:shrink-0">
        <LaneTitle title={title} about={detail} hosts={hosts} />
        <DropHint target={target}>{detail.replace(ROLE_LABEL, "role $1")}</DropHint>
      </header>
      <HostList label={`${title} pool`} target={target} hosts={hosts}>
        Drop hosts here
      </HostList>
    </Area>
  );
});
