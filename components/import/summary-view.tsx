import { ClipboardList } from "lucide-react";
import type { ReactNode } from "react";
import { usePlanQuery } from "@/components/editor/query.ts";
import { Badge } from "@/components/ui/badge.tsx";
import { CopyButton } from "@/components/ui/copy-button.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ShowMore, useMost } from "@/components/ui/show-more.tsx";
import { Spinner } from "@/components/ui/spinner.tsx";
import { Table } from "@/components/ui/table.tsx";
import { count } from "@/lib/topology/wording.ts";

const PAGE = 200;

export function SummaryView(): ReactNode {
  const { data: summary, error } = usePlanQuery("imports", "installationSummary");
  const [shown, showMore] = useMost(PAGE);
  if (error)
    return (
      <Notice tone="error" className="m-4">
        {error}
      </Notice>
    );
  if (!summary) return <Spinner label="Summing up the plan" />;
  const { hosts, masters, nodes, dedicatedNodes, hints, text } = summary;
  if (hosts.length === 0) {
    return (
      <EmptyState icon={ClipboardList} title="Nothing to install yet" className="h-full">
        Give some hosts a role on the board, and they are listed here.
      </EmptyState>
    );
  }
  return (
    <div className="mx-auto flex h-full w-full max-w-3xl flex-col gap-3 p-4">
      <div className="flex items-start justify-between gap-3">
        <div>
          <h2 className="text-base font-semibold">Installation Summary</h2>
          <p className="text-muted">
            {count(masters, "master")} and {count(nodes, "node")}, {dedicatedNodes} of them
            dedicated
          </p>
        </div>
        <CopyButton text={text} label="Copy as text" />
      </div>
      {hints.map((hint) => (
        <Notice key={hint.text} tone={hint.severity}>
          {hint.text}
        </Notice>
      ))}
      <Table label="Hosts and their roles" columns={["Host", "Roles"]} className="min-h-0">
        {hosts.slice(0, shown).map(({ name, duties }) => (
          <tr key={name + duties[0]?.title}>
            <td className="wrap-anywhere w-1/2 font-mono text-xs">{name}</td>
            <td>
              <div className="flex flex-wrap gap-1">
                {duties.map(({ role, title }) => (
                  <Badge key={title} tone={role ?? "ok"}>
                    {title}
                  </Badge>
                ))}
              </div>
            </td>
          </tr>
        ))}
        <ShowMore columns={2} left={hosts.length - shown} onClick={showMore} />
      </Table>
    </div>
  );
}
