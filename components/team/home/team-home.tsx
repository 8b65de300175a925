"use client";

import { type ReactNode, Suspense } from "react";
import { useMe } from "@/components/account/session.ts";
import { lazyPart } from "@/components/ui/lazy-part.ts";

const PlanList = lazyPart(() => import("./plan-list.tsx"), "PlanList");

export function TeamHome(): ReactNode {
  return <Suspense>{useMe() && <PlanList />}</Suspense>;
}
