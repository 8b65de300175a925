import { CircleCheck, WandSparkles } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { dispatch } from "@/components/editor/commands.ts";
import { usePlan } from "@/components/editor/hooks.ts";
import { runQuery } from "@/components/editor/query.ts";
import { light, useEditor } from "@/components/editor/store.ts";
import { Button } from "@/components/ui/button.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { ShowMore, useMost } from "@/components/ui/show-more.tsx";
import { count } from "@/lib/topology/wording.ts";
import { FindingItem } from "./finding-item.tsx";
import { UncheckedList, WaivedList } from "./set-aside.tsx";

const PAGE = 50;

export function FindingsPanel(): ReactNode {
  const report = useEditor((state) => state.report);
  const { readOnly, broken } = usePlan();
  const [shown, showMore] = useMost(PAGE);
  useEffect(() => () => light(), []);
  if (!report) return null;

  const { findings, waived, unchecked } = report;
  const automatic = findings.filter(({ fixes }) => fixes.some((fix) => fix.automatic && !fix.ask));
  return (
    <div className="flex min-h-full flex-col">
      {automatic.length > 1 && !readOnly && <FixAll amount={automatic.length} />}
      {findings.length > 0 ? (
        <ul aria-label="Findings" className="grow">
          {findings.slice(0, shown).map((finding) => (
            <FindingItem key={finding.id} finding={finding} />
          ))}
        </ul>
      ) : broken ? (
        <p className="grow p-6 text-center text-muted">
          Nothing is checked until the text can be read.
        </p>
      ) : (
        <EmptyState icon={CircleCheck} title="No faults found" className="grow">
          The plan is checked again after every change.
        </EmptyState>
      )}
      <ShowMore left={findings.length - shown} onClick={showMore} />
      <WaivedList waived={waived} />
      <UncheckedList unchecked={unchecked} />
    </div>
  );
}

function FixAll({ amount }: { amount: number }): ReactNode {
  const [busy, setBusy] = useState(false);

  async function fixAll(): Promise<void> {
    setBusy(true);
    try {
      const fixes = await runQuery("editor", "automaticFixes");
      await dispatch(fixes.flat(), `Applied ${count(fixes.length, "fix", "fixes")}.`);
    } finally {
      setBusy(false);
    }
  }

  return (
    <div className="flex items-center justify-between gap-2 border-b bg-canvas px-3 py-2 text-xs text-muted">
      {amount} findings have one clear fix
      <Button size="sm" icon={WandSparkles} busy={busy} onClick={fixAll}>
        Fix all
      </Button>
    </div>
  );
}
