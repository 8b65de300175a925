import type { ReactNode } from "react";
import { QUIET_LINK } from "@/components/ui/quiet-link.ts";

/** Opens the rule's entry in the catalogue beside the editor. */
export function RuleLink({ rule, children }: { rule: string; children: ReactNode }): ReactNode {
  return (
    <a
      href={`/rules#${rule}`}
      target="_blank"
      rel="noreferrer"
      title={`About the rule ${rule}`}
      className={QUIET_LINK}
    >
      {children}
    </a>
  );
}
