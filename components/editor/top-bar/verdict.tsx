import { clsx } from "clsx";
import type { ReactNode } from "react";
import { VERDICT_TONES } from "@/components/outages/verdict-tones.ts";
import { SeverityIcon } from "@/components/ui/severity-icon.tsx";
import { TONES } from "@/components/ui/tone.ts";
import { count } from "@/lib/topology/wording.ts";
import { type PanelId, showPanel, useEditor } from "../store.ts";
import type { ReportView } from "../view.ts";

interface Judgement {
  readonly tone: "ok" | "info" | "warning" | "error";
  readonly text: string;
}

export function Verdict(): ReactNode {
  const report = useEditor((state) => state.report);
  const resilience = useEditor((state) => state.resilience);
  const broken = useEditor(({ plan }) => Boolean(plan?.broken));
  if (!report) return null;
  const faults: Judgement = broken ? { tone: "error", text: "Unreadable" } : judge(report);
  return (
    <section aria-label="Verdict" className="flex min-w-0 items-center gap-1.5">
      <Chip panel="findings" {...faults} className="shrink-0" />
      {resilience && (
        <Chip
          panel="outages"
          tone={VERDICT_TONES[resilience.tone]}
          text={resilience.text}
          className="min-w-7"
        />
      )}
    </section>
  );
}

function judge({ findings, blank }: ReportView): Judgement {
  if (blank) return { tone: "info", text: "No hosts yet" };
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const warnings = findings.filter(({ severity }) => severity === "warning").length;
  const text = errors > 0 ? count(errors, "error") : "No errors";
  return {
    tone: errors > 0 ? "error" : warnings > 0 ? "warning" : "ok",
    text: warnings > 0 ? `${text}, ${count(warnings, "warning")}` : text,
  };
}

function Chip(props: Judgement & { panel: PanelId; className?: string }): ReactNode {
  const { panel, tone, text, className } = props;
  return (
    <button
      type="button"
      title={text}
      onClick={() => showPanel(panel)}
      className={clsx(
        "inline-flex h-6 items-center gap-1.5 whitespace-nowrap rounded-full pr-2.5 pl-1.5 text-xs font-medium hover:brightness-95",
        TONES[tone],
        className,
      )}
    >
      <SeverityIcon decorative severity={tone} className="size-3.5" />
      <span className="truncate">{text}</span>
    </button>
  );
}
