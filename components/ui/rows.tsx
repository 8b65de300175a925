import { clsx } from "clsx";
import type { ReactNode } from "react";

export const CARD = "rounded-xl border bg-surface shadow-card";

export function Rows(props: { empty?: string; children: readonly ReactNode[] }): ReactNode {
  if (props.children.length > 0)
    return <ul className={clsx(CARD, "divide-y")}>{props.children}</ul>;
  return <p className="rounded-xl border border-dashed px-4 py-3 text-faint">{props.empty}</p>;
}

/** What it is on the left, and its badges and buttons on the right or, on a phone, below. */
export function Row(props: {
  lead?: ReactNode;
  title: ReactNode;
  detail?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const { lead, title, detail, children } = props;
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1.5 px-4 py-2.5">
      {lead}
      <div className="min-w-0 grow basis-44 wrap-anywhere">
        <div className="font-medium">{title}</div>
        {detail && <div className="text-xs text-faint">{detail}</div>}
      </div>
      {children && <div className="flex flex-wrap items-center gap-2">{children}</div>}
    </li>
  );
}
