import { type ReactNode, useEffect, useState } from "react";
import { dispatch, preview } from "@/components/editor/commands.ts";
import { usePlan } from "@/components/editor/hooks.ts";
import { useEditor } from "@/components/editor/store.ts";
import type { FindingSummary, Preview } from "@/components/editor/view.ts";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { Prose } from "@/components/ui/prose.tsx";
import { Select } from "@/components/ui/select.tsx";
import { SeverityIcon } from "@/components/ui/severity-icon.tsx";
import { Spinner } from "@/components/ui/spinner.tsx";
import type { Field } from "@/lib/plan/inspect/model.ts";

export function ReleaseSelect({ field }: { field: Field }): ReactNode {
  const { releases } = usePlan();
  const [chosen, setChosen] = useState<string | null>(null);
  return (
    <>
      <Select
        label={field.label}
        hideLabel
        options={releases.toReversed().map((id) => ({ id, label: id }))}
        value={field.value?.text ?? null}
        placeholder={field.example}
        onChange={setChosen}
      />
      {chosen && <ReleaseDialog release={chosen} onClose={() => setChosen(null)} />}
    </>
  );
}

function ReleaseDialog({ release, onClose }: { release: string; onClose: () => void }): ReactNode {
  const revision = useEditor((state) => state.revision);
  const [answer, setAnswer] = useState<{ revision: number; outcome: Preview | null }>();
  const outcome = answer?.revision === revision ? answer.outcome : null;

  useEffect(() => {
    void preview([{ type: "set-release", release }]).then((outcome) =>
      setAnswer({ revision, outcome }),
    );
  }, [release, revision]);

  function apply(): void {
    void dispatch([{ type: "set-release", release }], `Changed the release to ${release}.`);
    onClose();
  }

  return (
    <Dialog
      title={`Change the release to ${release}?`}
      onClose={onClose}
      onSubmit={apply}
      footer={
        <DialogButtons onClose={onClose} disabled={!outcome || outcome.refusal !== null}>
          Change to {release}
        </DialogButtons>
      }
    >
      {outcome ? <Outcome {...outcome} /> : <Spinner label={`Checking against ${release}…`} />}
    </Dialog>
  );
}

function Outcome({ refusal, gained, cleared }: Preview): ReactNode {
  if (refusal) return <Notice tone="error">{refusal.message}</Notice>;
  return (
    <>
      {gained.length === 0 && <Notice tone="ok">Nothing breaks.</Notice>}
      <Changes title="New findings" findings={gained} />
      <Changes title="Cleared" findings={cleared} mended />
    </>
  );
}

interface ChangesProps {
  title: string;
  findings: readonly FindingSummary[];
  mended?: boolean;
}

function Changes({ title, findings, mended }: ChangesProps): ReactNode {
  if (findings.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 className="eyebrow mb-1.5">{title}</h3>
      <ul className="flex flex-col gap-2">
        {findings.map(({ id, severity, message }) => (
          <li key={id} className="flex gap-2">
            <SeverityIcon severity={mended ? "ok" : severity} className="mt-0.5" />
            <Prose text={message} className="min-w-0 wrap-anywhere" />
          </li>
        ))}
      </ul>
    </section>
  );
}
