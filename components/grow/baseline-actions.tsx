import { CheckCheck } from "lucide-react";
import type { ReactNode } from "react";
import { dispatch } from "@/components/editor/commands.ts";
import { usePlan } from "@/components/editor/hooks.ts";
import { runQuery } from "@/components/editor/query.ts";
import { PickButton } from "@/components/import/pick-button.tsx";
import type { PickedFile } from "@/components/import/picked-files.ts";
import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { useTask } from "@/components/ui/use-task.ts";
import { BASELINE_FILE } from "@/lib/plan/deployed/attachment.ts";
import type { Command } from "@/lib/topology/command.ts";

/** The ways to say what is installed. Each is an edit of the plan, and can be undone. */
export function BaselineActions(): ReactNode {
  const { readOnly, files } = usePlan();
  const { busy, error, run } = useTask();
  if (readOnly) return null;

  const apply = (commands: () => Promise<Command[]>, done: string): void =>
    run(async () => dispatch(await commands(), done));
  const give = (picked: PickedFile[]): void =>
    apply(() => runQuery("grow", "importing", picked), "Took the file as what is installed.");
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <Button
          icon={CheckCheck}
          disabled={busy}
          onClick={() => apply(() => runQuery("grow", "marking"), "Marked the plan as deployed.")}
        >
          Mark as deployed
        </Button>
        <PickButton kind="file" disabled={busy} onFiles={give} />
        <PickButton kind="folder" disabled={busy} onFiles={give} />
        {files.includes(BASELINE_FILE) && (
          <Button
            variant="ghost"
            disabled={busy}
            onClick={() => apply(() => runQuery("grow", "forgetting"), "Forgot what is installed.")}
          >
            Forget
          </Button>
        )}
      </div>
      <p className="text-xs text-faint">
        Mark the plan once it runs as written, or choose the deployed inventory or the output of{" "}
        <code className="font-mono">oc get nodes -o json</code>.
      </p>
      {error && <Notice tone="error">{error}</Notice>}
    </>
  );
}
