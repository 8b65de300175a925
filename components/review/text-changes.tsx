import type { UseQueryResult } from "@tanstack/react-query";
import { Eye } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { TextDiffView } from "@/components/diff/text-diff-view.tsx";
import { useApi } from "@/components/team/api.ts";
import { Loaded } from "@/components/team/loaded.tsx";
import { useMay, useTeamPlan } from "@/components/team/plan-gate.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { Section } from "@/components/ui/section.tsx";
import type { Comparison } from "@/lib/plan/team/replies.ts";
import { listOf } from "@/lib/topology/wording.ts";

/** Revision numbers: `from` 0 is an empty plan, and no `to` is the working text. */
export interface Pair {
  readonly from: number;
  readonly to: number | undefined;
}

export function useComparison({ from, to }: Pair, revealed = false): UseQueryResult<Comparison> {
  const input = {
    plan: useTeamPlan().id,
    from,
    to,
    ...(revealed && { reveal: "secrets" as const }),
  };
  return useApi("GET /plans/:plan/compare", input, { fixed: to !== undefined });
}

export function TextChanges(
  props: Pair & Pick<ComponentProps<typeof TextDiffView>, "gutter">,
): ReactNode {
  const seesSecrets = useMay("see-secrets");
  const [revealed, setRevealed] = useState(false);
  const comparison = useComparison(props, revealed);
  const reveal = seesSecrets && (
    <Button size="sm" icon={Eye} aria-pressed={revealed} onClick={() => setRevealed(!revealed)}>
      Reveal secrets
    </Button>
  );
  return (
    <Section
      title="Text"
      about={
        !seesSecrets && "Comments, and values that could be secret, are hidden from your role."
      }
      actions={reveal}
    >
      <Loaded query={comparison}>
        {({ files, unshown }) => (
          <>
            {unshown.length > 0 && (
              <Notice tone="warning">Something hidden has changed in {listOf(unshown)}.</Notice>
            )}
            <TextDiffView files={files} gutter={props.gutter} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
