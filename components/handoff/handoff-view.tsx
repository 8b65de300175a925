import { type ReactNode, useState } from "react";
import { usePlan } from "@/components/editor/hooks.ts";
import { runQuery, usePlanQuery } from "@/components/editor/query.ts";
import { Notice } from "@/components/ui/notice.tsx";
import { SaveButton } from "@/components/ui/save-button.tsx";
import { Spinner } from "@/components/ui/spinner.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import { SheetView } from "./sheet-view.tsx";

const PARTS = [
  { id: "dns", label: "DNS" },
  { id: "firewall-by-role", label: "Firewall by role" },
  { id: "firewall-by-host", label: "Firewall by host" },
  { id: "balancer", label: "Load balancer" },
  { id: "report", label: "Design report" },
] as const;

export function HandoffView(): ReactNode {
  const { name } = usePlan();
  const [part, setPart] = useState<(typeof PARTS)[number]["id"]>("dns");
  const [onlyChanges, setOnlyChanges] = useState(false);
  const title = PARTS.find(({ id }) => id === part)?.label ?? "";
  return (
    <div className="mx-auto flex min-h-full w-full max-w-5xl flex-col gap-3 p-4">
      <div className="flex items-start gap-3">
        <div className="grow">
          <h2 className="text-base font-semibold">Hand-off pack</h2>
          <p className="text-muted">What the network team needs. It holds no secrets.</p>
        </div>
        <SaveButton
          primary
          file={`${name} hand-off.zip`}
          content={() => runQuery("handoff", "packZip")}
        >
          Download the pack
        </SaveButton>
      </div>
      <Tabs
        label="Parts of the pack"
        tabs={PARTS}
        value={part}
        onChange={setPart}
        className="overflow-x-auto border-b"
      />
      <div role="tabpanel" aria-label={title} className="flex grow flex-col gap-3">
        {part === "report" ? (
          <Report name={name} />
        ) : (
          <SheetView
            key={part}
            title={title}
            request={{ sheet: part, onlyChanges }}
            onOnlyChanges={setOnlyChanges}
          />
        )}
      </div>
    </div>
  );
}

function Report({ name }: { name: string }): ReactNode {
  const { data, error } = usePlanQuery("handoff", "report");
  if (error) return <Notice tone="error">{error}</Notice>;
  if (data === undefined) return <Spinner label="Writing the report" />;
  return (
    <>
      <div className="flex items-center gap-3">
        <p className="grow text-muted">One file, to open in any browser and print.</p>
        <SaveButton file={`${name} report.html`} content={() => data}>
          Download the report
        </SaveButton>
      </div>
      <iframe
        title="Design report"
        sandbox=""
        srcDoc={data}
        className="min-h-96 grow rounded-lg border bg-[white]"
      />
    </>
  );
}
