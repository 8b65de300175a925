import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge.tsx";
import { ShowMore, useMost } from "@/components/ui/show-more.tsx";
import type { DiffLine, FileDiff } from "@/lib/plan/diff/model.ts";
import { SIGNS } from "@/lib/plan/diff/patch.ts";
import { remarkOn } from "@/lib/plan/diff/sections.ts";

const FILES_AT_A_TIME = 20;
const LINES_AT_A_TIME = 300;
const FILLS = { same: "text-muted", added: "bg-ok-soft", removed: "bg-error-soft" };
const NUMBER = "w-px select-none whitespace-nowrap pl-2 text-right text-faint tabular-nums";

/** Drawn beside each line that the newer text has, given its number there. */
type Gutter = (file: string, line: number) => ReactNode;

/** The changed lines of each file. Long diffs unfold on request, so that the page stays quick. */
export function TextDiffView({
  files,
  gutter,
}: {
  files: readonly FileDiff[];
  gutter?: Gutter;
}): ReactNode {
  const [most, showMore] = useMost(FILES_AT_A_TIME);
  if (files.length === 0) return <p className="text-muted">No visible text differs.</p>;
  return (
    <div className="flex flex-col gap-3">
      {files.slice(0, most).map((file) => (
        <FileView key={file.path} file={file} gutter={gutter} />
      ))}
      <ShowMore left={files.length - most} onClick={showMore} />
    </div>
  );
}

function FileView({ file, gutter }: { file: FileDiff; gutter?: Gutter }): ReactNode {
  const [most, showMore] = useMost(LINES_AT_A_TIME);
  const lines = file.hunks.flat();
  const afterGap = new Set(file.hunks.slice(1).map(([first]) => first));
  const total = (wanted: DiffLine["kind"]): number =>
    lines.filter(({ kind }) => kind === wanted).length;
  const remark = remarkOn(file);
  return (
    <section
      aria-label={`Changes to ${file.path}`}
      className="overflow-hidden rounded-lg border bg-surface"
    >
      <div className="flex h-8 items-center gap-2 border-b bg-sunken px-3 text-xs">
        <h3 className="truncate font-mono">{file.path}</h3>
        {file.status !== "changed" && <Badge>{file.status}</Badge>}
        <span className="ml-auto text-ok tabular-nums">+{total("added")}</span>
        <span className="text-error tabular-nums">−{total("removed")}</span>
      </div>
      {remark && <p className="px-3 py-2 text-xs text-muted">{remark}</p>}
      <table className="w-full font-mono text-xs/5">
        <tbody>
          {lines.slice(0, most).map((line) => (
            <tr
              key={`${line.before} ${line.after}`}
              className={clsx(
                "align-top",
                gutter && "leading-6",
                FILLS[line.kind],
                afterGap.has(line) && "border-t-4 border-double",
              )}
            >
              <td className={NUMBER}>{line.before}</td>
              <td className={NUMBER}>{line.after}</td>
              <td className="w-px select-none px-2">{SIGNS[line.kind]}</td>
              <td className="whitespace-pre-wrap pr-2 wrap-anywhere">{line.text}</td>
              {gutter && (
                <td className="w-px p-0">{line.after !== null && gutter(file.path, line.after)}</td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <ShowMore left={lines.length - most} onClick={showMore} />
    </section>
  );
}
