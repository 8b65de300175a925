import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useDropArea } from "../drag/use-drop-area.ts";
import type { Target } from "../moves/target.ts";

interface AreaProps {
  /** Makes it a landmark. */
  label?: string;
  /** Must keep its identity. */
  target: Target;
  /** Gives it its size, which its content never does. */
  className?: string | undefined;
  children: ReactNode;
}

/** A box that takes drops. */
export function Area({ label, target, className, children }: AreaProps): ReactNode {
  return (
    <section
      aria-label={label}
      className={clsx(
        "relative rounded-lg border bg-sunken data-over:border-accent data-over:bg-accent-soft",
        className,
      )}
      {...useDropArea(target)}
    >
      <div className="laid-out-alone flex flex-col">{children}</div>
    </section>
  );
}
