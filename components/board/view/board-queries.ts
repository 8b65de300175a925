import type { QueryScope } from "@/components/editor/worker/queries.ts";
import { maskVariable } from "@/lib/inventory/secret-variables.ts";
import { type MoreLike, moreLike } from "@/lib/plan/more-like.ts";
import { type HostList, readHostList } from "./read-host-list.ts";

export function suggestMore({ plan }: QueryScope, host: string, amount: number): MoreLike {
  const { asks, hosts } = moreLike(plan, host, amount);
  const masked = asks.map((ask) => ({
    ...ask,
    example: maskVariable(plan.inventory, ask.variable, ask.example),
  }));
  return { asks: masked, hosts };
}

export function newHosts({ plan }: QueryScope, text: string): HostList {
  return readHostList(text, plan.inventory.hosts);
}
