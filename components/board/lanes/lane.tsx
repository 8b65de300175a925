import { clsx } from "clsx";
import { Database, HardDrive, Network, Server, ShipWheel } from "lucide-react";
import { memo, type ReactNode, useMemo } from "react";
import { useShallow } from "zustand/shallow";
import { useEditor } from "@/components/editor/store.ts";
import { FindingsMark } from "../card/findings-mark.tsx";
import { DropHint } from "../drag/drop-hint.tsx";
import { HostList } from "../list/host-list.tsx";
import type { Target } from "../moves/target.ts";
import type { LaneView } from "../view/board-view.ts";
import { Area } from "./area.tsx";
import { ChildGroups } from "./child-groups.tsx";
import { LaneTitle } from "./lane-title.tsx";
import { Pool } from "./pool.tsx";

const ROLE_LOOKS = {
  lb: { icon: Network, colour: "text-lb" },
  master: { icon: ShipWheel, colour: "text-master" },
  etcd: { icon: Database, colour: "text-etcd" },
  nfs: { icon: HardDrive, colour: "text-nfs" },
  node: { icon: Server, colour: "text-node" },
};

interface LaneProps {
  lane: LaneView;
  className?: string;
}

export function Lane({ lane, className }: LaneProps): ReactNode {
  const absent = lane.group === null && lane.hosts.length === 0;
  if (!absent) return <OpenLane lane={lane} className={className} />;
  return (
    <section
      aria-label={`${lane.title} lane`}
      className={clsx(
        "min-w-0 overflow-hidden rounded-lg border border-dashed px-2.5 py-1",
        className,
      )}
    >
      <LaneTitle icon={ROLE_LOOKS[lane.role].icon} title={lane.title} hosts={lane.hosts} />
      <p className="text-xs text-faint" title={lane.about}>
        {lane.about}
      </p>
    </section>
  );
}

const OpenLane = memo(function OpenLane({ lane, className }: LaneProps): ReactNode {
  const { role, title, about, group, hosts, pools } = lane;
  const target = useMemo((): Target => ({ kind: "role", role }), [role]);
  const findings = useEditor(
    useShallow(
      ({ report }) => report?.findings.filter(({ groups }) => groups.includes(group ?? "")) ?? [],
    ),
  );
  const wide = role === "node";
  return (
    <Area label={`${title} lane`} target={target} className={className}>
      <header
        className={clsx("shrink-0 px-2.5 py-1", wide && "flex flex-wrap items-center gap-x-3")}
      >
        <LaneTitle {...ROLE_LOOKS[role]} title={title} about={about} hosts={hosts}>
          {!wide && <span className="grow" />}
          <FindingsMark findings={findings} />
        </LaneTitle>
        <DropHint target={target}>{lane.summary}</DropHint>
        <ChildGroups lane={lane} className={wide ? "flex-1 justify-end-safe" : "pt-1"} />
      </header>
      {pools.length > 0 ? (
        <div className="flex min-h-0 grow gap-1.5 overflow-x-auto px-1.5 pb-1.5">
          {pools.map((pool) => (
            <Pool key={pool.id} role={role} pool={pool} />
          ))}
        </div>
      ) : (
        <HostList label={title} target={target} hosts={hosts}>
          {about}
        </HostList>
      )}
    </Area>
  );
});
