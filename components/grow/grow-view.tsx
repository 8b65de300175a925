import type { ReactNode } from "react";
import { STATUS_TONES } from "@/components/board/marks.ts";
import { usePlan } from "@/components/editor/hooks.ts";
import { runQuery, usePlanQuery } from "@/components/editor/query.ts";
import { Badge } from "@/components/ui/badge.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { SaveButton } from "@/components/ui/save-button.tsx";
import { ShowMore, useMost } from "@/components/ui/show-more.tsx";
import { Spinner } from "@/components/ui/spinner.tsx";
import { Table } from "@/components/ui/table.tsx";
import { BaselineActions } from "./baseline-actions.tsx";
import type { Growth } from "./queries.ts";
import { RunbookView } from "./runbook-view.tsx";

const VERDICTS = {
  none: { tone: "neutral", text: "Nothing installed" },
  some: { tone: "accent", text: "Partly installed" },
  all: { tone: "ok", text: "Masters and nodes installed" },
} as const;
const PAGE = 8;

export function GrowView(): ReactNode {
  const { data, error } = usePlanQuery("grow", "growth");
  if (!data && !error) return <Spinner label="Writing the runbook" />;
  return (
    <div className="mx-auto flex w-full max-w-4xl flex-col gap-4 p-4">
      {data && <Heading {...data} />}
      {error && (
        <Notice tone="error" title="No runbook can be written">
          {error}
        </Notice>
      )}
      <section
        aria-label="What is installed"
        className="flex flex-col gap-2 rounded-lg border bg-surface p-3"
      >
        {data && (
          <p className="flex flex-wrap items-center gap-2">
            <Badge tone={VERDICTS[data.runbook.installed].tone}>
              {VERDICTS[data.runbook.installed].text}
            </Badge>
            <span className="text-muted">
              {data.baseline
                ? `Compared with ${data.baseline}.`
                : "The plan has no record of a running cluster."}
            </span>
          </p>
        )}
        <BaselineActions />
      </section>
      {data && data.hosts.length > 0 && <HostChanges hosts={data.hosts} />}
      {data && <RunbookView runbook={data.runbook} />}
    </div>
  );
}

function Heading({ runbook: { installer, release, summary, steps } }: Growth): ReactNode {
  const { name } = usePlan();
  return (
    <div className="flex items-start gap-3">
      <div className="grow">
        <h2 className="text-base font-semibold">Runbook</h2>
        <p className="text-muted">
          {installer}, release {release}. {summary}
        </p>
      </div>
      {steps.length > 0 && (
        <SaveButton
          primary
          file={`${name} runbook.zip`}
          content={() => runQuery("grow", "runbookZip")}
        >
          Download the runbook
        </SaveButton>
      )}
    </div>
  );
}

function HostChanges({ hosts }: Pick<Growth, "hosts">): ReactNode {
  const [shown, showMore] = useMost(PAGE);
  return (
    <Table label="Hosts that change" columns={["Host", "Status", "Change"]} className="shrink-0">
      {hosts.slice(0, shown).map(([host, { status, changes }]) => (
        <tr key={host}>
          <td className="wrap-anywhere w-2/5 font-mono text-xs">{host}</td>
          <td className="w-24">
            <Badge tone={STATUS_TONES[status]}>{status}</Badge>
          </td>
          <td className="wrap-anywhere text-muted">{changes.join(", ")}</td>
        </tr>
      ))}
      <ShowMore columns={3} left={hosts.length - shown} onClick={showMore} />
    </Table>
  );
}
