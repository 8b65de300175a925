import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

interface SwitchProps extends Omit<ComponentProps<"button">, "onChange"> {
  checked: boolean;
  onChange: (checked: boolean) => void;
  /** Drawn hollow: the value comes from somewhere else. */
  inherited?: boolean;
}

/** Its children are its label; without any, give it an `aria-label`. */
export function Switch(props: SwitchProps): ReactNode {
  const { checked, onChange, inherited, className, children, ...rest } = props;
  const track = checked ? "border-accent-solid" : "border-control";
  const fill = checked ? "bg-accent-solid" : "bg-control";
  return (
    <button
      type="button"
      role="switch"
      aria-checked={checked}
      onClick={() => onChange(!checked)}
      className={clsx(
        "inline-flex min-h-6 shrink-0 items-center gap-2 rounded-md text-left",
        "disabled:opacity-50 aria-disabled:cursor-not-allowed aria-disabled:opacity-50",
        className,
      )}
      {...rest}
    >
      <span
        className={clsx(
          "flex h-3.5 w-6 shrink-0 items-center rounded-full border px-px",
          track,
          !inherited && fill,
        )}
      >
        <span
          className={clsx(
            "size-2.5 rounded-full",
            inherited ? fill : "bg-on-solid",
            checked && "translate-x-2.5",
          )}
        />
      </span>
      {children}
    </button>
  );
}
