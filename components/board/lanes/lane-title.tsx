import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { selectAndSay } from "../list/selection.ts";

interface LaneTitleProps {
  icon?: LucideIcon;
  /** The icon's colour, as a class. */
  colour?: string;
  title: string;
  about?: string;
  hosts: readonly string[];
  /** What follows the count. */
  children?: ReactNode;
}

export function LaneTitle(props: LaneTitleProps): ReactNode {
  const { icon: Icon, colour = "text-faint", title, about, hosts, children } = props;
  return (
    <div className="flex h-6 min-w-0 items-center gap-1.5">
      {Icon && <Icon className={`size-3.5 ${colour}`} />}
      <h2 className="truncate font-semibold" title={about ?? title}>
        {title}
      </h2>
      {hosts.length > 0 && (
        <button
          type="button"
          tabIndex={-1}
          title="Select them all"
          aria-label={`Select all ${hosts.length} in ${title}`}
          onClick={() => selectAndSay(hosts)}
          className="-ml-1 h-5 min-w-5 shrink-0 rounded px-1 text-xs text-faint tabular-nums hover:bg-hover hover:text-ink"
        >
          {hosts.length.toLocaleString("en-US")}
        </button>
      )}
      {children}
    </div>
  );
}
