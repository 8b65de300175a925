import { clsx } from "clsx";
import type { ReactNode } from "react";
import { revealLine } from "@/components/editor/store.ts";
import { QUIET_LINK } from "@/components/ui/quiet-link.ts";
import type { Field, Source } from "@/lib/plan/inspect/model.ts";

/** Where room is short, the file's name gives way first. */
function LineLink({ source }: { source: Source }): ReactNode {
  const { file, line } = source;
  const name = file.slice(file.lastIndexOf("/") + 1);
  return (
    <button
      type="button"
      title={`Show line ${line} of ${file}`}
      aria-label={`${name}:${line}`}
      className={clsx(QUIET_LINK, "flex min-w-10 shrink-1000")}
      onClick={() => revealLine(source)}
    >
      <span className="truncate">{name}</span>:{line}
    </button>
  );
}

/** Where a value comes from, in a few words beside its label. */
export function Origin({ field: { state, sources, mixed } }: { field: Field }): ReactNode {
  const [winner] = sources;
  const inherited = state === "inherited" && (winner ? `from ${winner.owner.name}` : "inherited");
  const words = state === "default" && !mixed ? "default" : inherited;
  return (
    <span className="flex max-w-[55%] shrink-0 items-center gap-1.5 text-2xs text-faint">
      {words && <span className="truncate">{words}</span>}
      {winner && <LineLink source={winner} />}
    </span>
  );
}

/** The definitions that lose to the one in force, strongest first. */
export function Overridden({ sources }: { sources: readonly Source[] }): ReactNode {
  if (sources.length < 2) return null;
  return (
    <ul aria-label="Overridden definitions" className="text-2xs text-faint">
      {sources.slice(1).map((source) => (
        <li
          key={`${source.file}:${source.line} ${source.summary}`}
          className="flex items-center gap-1.5"
        >
          <span className="shrink-0">Overrides</span>
          <s title={source.summary} className="min-w-0 truncate font-mono">
            {source.summary}
          </s>
          <span className="ml-auto flex max-w-[55%] shrink-0 items-center gap-1.5">
            {source.owner.kind === "group" && (
              <span className="truncate">from {source.owner.name}</span>
            )}
            <LineLink source={source} />
          </span>
        </li>
      ))}
    </ul>
  );
}
