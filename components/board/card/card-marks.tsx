import { Check, MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge.tsx";
import type { Finding } from "@/lib/topology/finding.ts";
import { count } from "@/lib/topology/wording.ts";
import { type InstallStatus, STATUS_TONES, useMarks } from "../marks.ts";
import { FindingsMark } from "./findings-mark.tsx";

interface CardMarksProps {
  name: string;
  findings: readonly Finding[];
  status: InstallStatus | undefined;
}

export function CardMarks({ name, findings, status }: CardMarksProps): ReactNode {
  const comments = useMarks((marks) => marks.comments.get(name) ?? 0);
  return (
    <>
      {status === "installed" && (
        <span title="Installed">
          <Check className="size-3.5 text-ok" />
        </span>
      )}
      {status && status !== "installed" && <Badge tone={STATUS_TONES[status]}>{status}</Badge>}
      {comments > 0 && (
        <button
          type="button"
          tabIndex={-1}
          aria-label={count(comments, "comment")}
          onClick={() => useMarks.getState().showComments?.(name)}
          className="flex"
        >
          <Badge tone="accent">
            <MessageSquare />
            {comments}
          </Badge>
        </button>
      )}
      <FindingsMark findings={findings} />
    </>
  );
}
