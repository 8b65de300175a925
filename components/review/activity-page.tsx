"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, queryClient } from "@/components/team/api.ts";
import { Avatar } from "@/components/team/avatar.tsx";
import { PageTitle } from "@/components/team/frame.tsx";
import { Loaded } from "@/components/team/loaded.tsx";
import { revisionPath } from "@/components/team/paths.ts";
import { PlanFrame } from "@/components/team/plan-frame.tsx";
import { useTeamPlan } from "@/components/team/plan-gate.tsx";
import { Ago } from "@/components/team/times.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Rows } from "@/components/ui/rows.tsx";
import type { Activity } from "@/lib/plan/team/replies.ts";
import { describeEvent } from "./describe-event.ts";

const ENDPOINT = "GET /plans/:plan/activity";

export function ActivityPage(): ReactNode {
  const plan = useTeamPlan().id;
  const log = useInfiniteQuery(
    {
      queryKey: [ENDPOINT, { plan }],
      queryFn: ({ pageParam, signal }) => api(ENDPOINT, { plan, before: pageParam }, signal),
      initialPageParam: undefined as number | undefined,
      getNextPageParam(page): number | undefined {
        const oldest = page.at(-1);
        return oldest?.event.kind === "created" ? undefined : oldest?.id;
      },
    },
    queryClient,
  );
  return (
    <PlanFrame title="Activity" page="activity">
      <PageTitle>Activity</PageTitle>
      <Loaded query={log}>
        {({ pages }) => (
          <Rows>
            {pages.flat().map((entry) => (
              <Entry key={entry.id} plan={plan} {...entry} />
            ))}
          </Rows>
        )}
      </Loaded>
      {log.hasNextPage && (
        <Button busy={log.isFetchingNextPage} onClick={() => log.fetchNextPage()}>
          Show earlier activity
        </Button>
      )}
    </PlanFrame>
  );
}

function Entry({ plan, actor, event, at }: Activity & { plan: string }): ReactNode {
  return (
    <li className="flex items-center gap-3 px-4 py-2">
      <Avatar person={actor} />
      <p className="min-w-0 grow wrap-anywhere">
        <span className="font-medium">{actor.name}</span> {describeEvent(event)}{" "}
        {"revision" in event && (
          <a href={revisionPath(plan, event.revision)} className="link">
            revision {event.revision}
          </a>
        )}
      </p>
      <span className="shrink-0 text-xs text-faint">
        <Ago at={at} />
      </span>
    </li>
  );
}
