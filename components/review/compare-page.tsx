"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { PlanDiffView } from "@/components/diff/plan-diff-view.tsx";
import { useApi } from "@/components/team/api.ts";
import { PageTitle } from "@/components/team/frame.tsx";
import { Loaded } from "@/components/team/loaded.tsx";
import { comparePath } from "@/components/team/paths.ts";
import { PlanFrame } from "@/components/team/plan-frame.tsx";
import { useTeamPlan } from "@/components/team/plan-gate.tsx";
import { CARD } from "@/components/ui/rows.tsx";
import { Section } from "@/components/ui/section.tsx";
import { Select } from "@/components/ui/select.tsx";
import { TextChanges, useComparison } from "./text-changes.tsx";

const WORKING = "working";

export function ComparePage(): ReactNode {
  const plan = useTeamPlan().id;
  const search = useSearchParams();
  const from = Number(search.get("from")) || 0;
  const to = Number(search.get("to")) || undefined;
  const comparison = useComparison({ from, to });
  const revisions = (useApi("GET /plans/:plan/revisions", { plan }).data ?? []).map(
    ({ number, name }) => ({ id: `${number}`, label: `Revision ${number}: ${name}` }),
  );
  const show = (...pair: [number, number | undefined]): void =>
    history.replaceState(null, "", comparePath(plan, ...pair));
  return (
    <PlanFrame wide title="Compare" page="revisions">
      <div className="flex flex-col gap-4">
        <PageTitle>Compare</PageTitle>
        <div className="grid max-w-3xl gap-3 sm:grid-cols-2">
          <Select
            label="From"
            options={[...revisions, { id: "0", label: "An empty plan" }]}
            value={`${from}`}
            onChange={(id) => show(Number(id), to)}
          />
          <Select
            label="To"
            options={[{ id: WORKING, label: "The working text" }, ...revisions]}
            value={`${to ?? WORKING}`}
            onChange={(id) => show(from, id === WORKING ? undefined : Number(id))}
          />
        </div>
      </div>
      <Loaded query={comparison}>
        {({ diff }) => (
          <div className="grid items-start gap-8 lg:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
            <Section title="What changes">
              <div className={`${CARD} p-4`}>
                <PlanDiffView diff={diff} />
              </div>
            </Section>
            <TextChanges from={from} to={to} />
          </div>
        )}
      </Loaded>
    </PlanFrame>
  );
}
