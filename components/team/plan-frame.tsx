import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge.tsx";
import { capitalise } from "@/lib/topology/wording.ts";
import { Frame } from "./frame.tsx";
import { planPath } from "./paths.ts";
import { useTeamPlan } from "./plan-gate.tsx";
import { PresenceBar } from "./presence-bar.tsx";

export const PLAN_PAGES = [
  { page: "revisions", title: "Revisions" },
  { page: "activity", title: "Activity" },
  { page: "settings", title: "Sharing" },
] as const;

interface PlanFrameProps {
  title: string;
  page: (typeof PLAN_PAGES)[number]["page"];
  wide?: boolean;
  children: ReactNode;
}

export function PlanFrame({ title, page: current, ...rest }: PlanFrameProps): ReactNode {
  const { id, name, standing } = useTeamPlan();
  const bar = (
    <>
      <span className="truncate px-1.5 text-base font-semibold">{name}</span>
      <Badge className="mr-auto">{capitalise(standing)}</Badge>
      <PresenceBar />
    </>
  );
  const nav = (
    <nav aria-label="Plan" className="-mb-px flex h-9 gap-4 px-1">
      {[{ page: undefined, title: "Editor" }, ...PLAN_PAGES].map(({ page, title: label }) => (
        <a
          key={label}
          href={planPath(id, page)}
          aria-current={page === current && "page"}
          className="flex items-center border-b-2 border-transparent font-medium text-faint -outline-offset-2 hover:text-ink aria-[current=page]:border-ink aria-[current=page]:text-ink"
        >
          {label}
        </a>
      ))}
    </nav>
  );
  return <Frame title={`${title} · ${name}`} bar={bar} nav={nav} {...rest} />;
}
