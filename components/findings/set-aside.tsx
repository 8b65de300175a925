import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { dispatch } from "@/components/editor/commands.ts";
import { usePlan } from "@/components/editor/hooks.ts";
import { Badge } from "@/components/ui/badge.tsx";
import { QUIET_LINK } from "@/components/ui/quiet-link.ts";
import { groupBy } from "@/lib/inventory/group-by.ts";
import type { Unchecked, WaivedFinding } from "@/lib/topology/finding.ts";
import { RuleLink } from "./rule-link.tsx";

export function WaivedList({ waived }: { waived: readonly WaivedFinding[] }): ReactNode {
  const { readOnly } = usePlan();
  const takeBack = (finding: string): Promise<boolean> =>
    dispatch([{ type: "waive", finding, reason: null }], "Took the waiver back.");
  return (
    <Fold title="Waived" amount={waived.length}>
      {waived.map(({ id, message, reason }) => (
        <li key={id}>
          <p>{message}</p>
          <p className="text-muted">Reason: {reason}</p>
          {!readOnly && (
            <button type="button" className={QUIET_LINK} onClick={() => takeBack(id)}>
              Take back
            </button>
          )}
        </li>
      ))}
    </Fold>
  );
}

export function UncheckedList({ unchecked }: { unchecked: readonly Unchecked[] }): ReactNode {
  return (
    <Fold title="Not checked" amount={unchecked.length}>
      {[...groupBy(unchecked, ({ reason }) => reason)].map(([reason, rules]) => (
        <li key={reason}>
          <p>Not checked, because {reason}.</p>
          <p className="flex flex-wrap gap-x-3">
            {rules.map(({ rule }) => (
              <RuleLink key={rule} rule={rule}>
                {rule}
              </RuleLink>
            ))}
          </p>
        </li>
      ))}
    </Fold>
  );
}

function Fold(props: { title: string; amount: number; children: ReactNode }): ReactNode {
  if (props.amount === 0) return null;
  return (
    <details className="group -mt-px border-t">
      <summary className="flex h-9 list-none items-center gap-2 px-3 font-medium text-muted -outline-offset-2 hover:text-ink">
        <ChevronRight className="group-open:rotate-90" />
        {props.title} <Badge>{props.amount}</Badge>
      </summary>
      <ul className="flex flex-col gap-2 pr-3 pb-3 pl-9 text-xs/4.5 wrap-anywhere">
        {props.children}
      </ul>
    </details>
  );
}
