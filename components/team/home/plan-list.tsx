import { MessageSquare } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "@/components/ui/badge.tsx";
import { Button, buttonClass } from "@/components/ui/button.tsx";
import { PagedRows } from "@/components/ui/paged-rows.tsx";
import { Row } from "@/components/ui/rows.tsx";
import { Section } from "@/components/ui/section.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import type { PlanSummary } from "@/lib/plan/team/replies.ts";
import { capitalise, count } from "@/lib/topology/wording.ts";
import { ConfirmButton } from "../action-dialog.tsx";
import { api, useAction, useApi } from "../api.ts";
import { StateBadge, VerdictBadge } from "../badges.tsx";
import { Failure, Loaded } from "../loaded.tsx";
import { planPath, revisionPath } from "../paths.ts";
import { UnsentNotices } from "../sync/unsent-notices.tsx";
import { Ago } from "../times.tsx";
import { describeTask } from "./tasks.ts";

const EMPTY = {
  all: "No team plans yet. Open a draft and choose “Share with team”.",
  awaiting: "Nothing awaits you.",
  deleted: "None of the plans that you own is deleted.",
};

export function PlanList(): ReactNode {
  const [tab, setTab] = useState<keyof typeof EMPTY>("all");
  const [search, setSearch] = useState("");
  const live = useApi("GET /plans", { show: "live" });
  const deleted = useApi("GET /plans", { show: "deleted" }, { enabled: tab === "deleted" });
  const awaiting = live.data?.filter(({ awaits }) => awaits).length ?? 0;
  const wanted = search.trim().toLowerCase();
  const shown = (plans: readonly PlanSummary[]): PlanSummary[] =>
    plans
      .filter(
        ({ name, awaits }) => name.toLowerCase().includes(wanted) && (tab !== "awaiting" || awaits),
      )
      .sort((a, b) => Number(b.awaits !== null) - Number(a.awaits !== null));

  const tabs = [
    { id: "all", label: "All" },
    { id: "awaiting", label: awaiting > 0 ? `Awaiting me (${awaiting})` : "Awaiting me" },
    { id: "deleted", label: "Deleted" },
  ] as const;
  const tools = (
    <>
      <Tabs label="Show" variant="segmented" tabs={tabs} value={tab} onChange={setTab} />
      <input
        type="search"
        aria-label="Find a plan"
        placeholder="Find a plan"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        className="input sm:min-h-7 sm:w-52"
      />
    </>
  );
  return (
    <div className="mb-10">
      <Section title="Team plans" actions={tools}>
        <UnsentNotices />
        <div role="tabpanel" aria-label="Plans">
          <Loaded query={tab === "deleted" ? deleted : live}>
            {(plans) => (
              <PagedRows
                key={tab}
                items={shown(plans)}
                first={8}
                empty={wanted ? "No plan has such a name." : EMPTY[tab]}
                row={(plan) =>
                  plan.deletedAt ? (
                    <DeletedRow key={plan.id} plan={plan} at={plan.deletedAt} />
                  ) : (
                    <PlanRow key={plan.id} plan={plan} />
                  )
                }
              />
            )}
          </Loaded>
        </div>
      </Section>
    </div>
  );
}

function PlanRow({ plan }: { plan: PlanSummary }): ReactNode {
  const { id, name, standing, verdict, latest, version, awaits, openThreads, updatedAt } = plan;
  const facts = [
    verdict.installer,
    verdict.release,
    count(verdict.hosts, "host"),
    capitalise(standing),
    latest && `Revision ${latest.number}${version > latest.version ? ", edited since" : ""}`,
  ];
  return (
    <Row
      title={
        <a href={planPath(id)} className="hover:underline">
          {name}
        </a>
      }
      detail={
        <>
          {facts.filter(Boolean).join(" · ")} · <Ago at={updatedAt} />
        </>
      }
    >
      {openThreads > 0 && (
        <Badge title={count(openThreads, "open thread")}>
          <MessageSquare />
          {openThreads}
          <span className="sr-only">open</span>
        </Badge>
      )}
      <VerdictBadge verdict={verdict} />
      {latest && <StateBadge of={latest} />}
      {awaits && (
        <a
          href={revisionPath(id, awaits.revision)}
          className={buttonClass({ size: "sm", variant: "primary" })}
        >
          {describeTask(awaits)}
        </a>
      )}
    </Row>
  );
}

function DeletedRow({ plan, at }: { plan: PlanSummary; at: string }): ReactNode {
  const action = useAction();
  const restore = (): void =>
    action.run(() => api("POST /plans/:plan/undelete", { plan: plan.id }));
  return (
    <Row
      title={plan.name}
      detail={
        <>
          Deleted <Ago at={at} />
        </>
      }
    >
      <Failure of={action} />
      <Button size="sm" aria-label={`Restore ${plan.name}`} busy={action.busy} onClick={restore}>
        Restore
      </Button>
      <ConfirmButton
        size="sm"
        variant="ghost"
        aria-label={`Erase ${plan.name}`}
        ask={{
          title: `Erase “${plan.name}” for good?`,
          description:
            "Its text, secrets, revisions and comments leave the database. Only an earlier backup can bring them back.",
          confirm: "Erase",
          danger: true,
          work: () => api("POST /plans/:plan/erase", { plan: plan.id }),
        }}
      >
        Erase
      </ConfirmButton>
    </Row>
  );
}
