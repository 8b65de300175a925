import { type ReactNode, useState } from "react";
import { runQuery, usePlanQuery } from "@/components/editor/query.ts";
import { Badge } from "@/components/ui/badge.tsx";
import { CodeBlock } from "@/components/ui/code-block.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { SaveButton } from "@/components/ui/save-button.tsx";
import { ShowMore, useMost } from "@/components/ui/show-more.tsx";
import { Spinner } from "@/components/ui/spinner.tsx";
import { Switch } from "@/components/ui/switch.tsx";
import { Table } from "@/components/ui/table.tsx";
import type { Tone } from "@/components/ui/tone.ts";
import { count } from "@/lib/topology/wording.ts";
import type { SheetPage, SheetRequest } from "./queries.ts";

const PAGE = 100;
const TONES = new Map<string, Tone>([
  ["Change add", "ok"],
  ["Change remove", "error"],
  ["Type missing", "warning"],
]);
const PROSE = new Set(["Purpose", "Pool", "Health check"]);

interface SheetViewProps {
  title: string;
  request: SheetRequest;
  onOnlyChanges: (on: boolean) => void;
}

export function SheetView({ title, request, onOnlyChanges }: SheetViewProps): ReactNode {
  const [filter, setFilter] = useState("");
  const [most, showMore] = useMost(PAGE);
  const { data, error } = usePlanQuery("handoff", "page", request, filter, most);
  if (error) return <Notice tone="error">{error}</Notice>;
  if (!data) return <Spinner label="Working out the table" />;
  const delta = request.onlyChanges && data.running;
  return (
    <>
      {data.notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      <div className="flex flex-wrap items-center gap-3">
        <input
          type="search"
          aria-label="Filter the rows"
          placeholder="Filter the rows"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
          className="input w-56!"
        />
        <span className="grow text-xs text-faint">{count(data.total, "row")}</span>
        {data.running && (
          <Switch checked={request.onlyChanges} onChange={onOnlyChanges}>
            Only what changes
          </Switch>
        )}
        <SaveButton
          file={`${request.sheet}${delta ? "-changes" : ""}.csv`}
          content={() => runQuery("handoff", "csv", request)}
        >
          Download CSV
        </SaveButton>
      </div>
      <Table label={`${title} table`} columns={data.columns} className="max-h-[28rem] shrink-0">
        <Rows {...data} />
        <ShowMore columns={data.columns.length} left={data.total - most} onClick={showMore} />
        {data.total === 0 && (
          <tr>
            <td colSpan={data.columns.length} className="text-muted">
              {delta && !filter ? "Nothing changes here." : "No rows."}
            </td>
          </tr>
        )}
      </Table>
      {data.files.map(([file, text]) => (
        <CodeBlock
          key={file}
          title={file}
          code={text}
          className="max-h-96 shrink-0"
          actions={
            <SaveButton file={file} content={() => text}>
              Download
            </SaveButton>
          }
        />
      ))}
    </>
  );
}

function Rows({ columns, rows }: SheetPage): ReactNode {
  return rows.map((row, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: rows hold no state, and two can be alike
    <tr key={index}>
      {columns.map((column, at) => {
        const tone = TONES.get(`${column} ${row[at]}`);
        return (
          <td key={column} className={PROSE.has(column) ? "text-muted" : "font-mono text-xs"}>
            {tone ? (
              <Badge tone={tone} className="font-sans">
                {row[at]}
              </Badge>
            ) : (
              row[at]
            )}
          </td>
        );
      })}
    </tr>
  ));
}
