import { clsx } from "clsx";
import { type ReactNode, Suspense } from "react";
import { Button } from "@/components/ui/button.tsx";
import { lazyPart } from "@/components/ui/lazy-part.ts";
import { Notice } from "@/components/ui/notice.tsx";
import { ACTIONS } from "../actions/actions.ts";
import { usePlan } from "../hooks.ts";
import { VIEWS } from "../slots.ts";
import { revealLine, useEditor } from "../store.ts";
import { Boundary } from "./boundary.tsx";

const ConflictNotice = lazyPart(() => import("../conflict-notice.tsx"), "ConflictNotice");

export function Centre(): ReactNode {
  const view = useEditor((state) => VIEWS.find(({ id }) => id === state.view) ?? VIEWS[0]);
  const broken = useEditor(({ plan }) => Boolean(plan?.broken));
  if (!view) return null;
  return (
    <div className="relative flex min-h-24 grow basis-0 flex-col">
      <div
        role="tabpanel"
        aria-label={view.title}
        inert={broken}
        className={clsx("min-h-0 grow basis-0 overflow-auto", broken && "opacity-50")}
      >
        <Boundary key={view.id}>
          <view.Content />
        </Boundary>
      </div>
      <div className="pointer-events-none absolute inset-x-3 bottom-3 z-20 mx-auto flex max-w-2xl flex-col gap-2 *:pointer-events-auto *:shadow-overlay">
        <BrokenNotice />
        <SyncNotices />
      </div>
    </div>
  );
}

function BrokenNotice(): ReactNode {
  const { broken } = usePlan();
  if (!broken) return null;
  const { file, line, message } = broken;
  return (
    <Notice
      tone="error"
      title={`${line === null ? file : `${file}:${line}`} cannot be read`}
      action={
        <Button size="sm" onClick={() => revealLine(broken)}>
          {line === null ? "Show the text" : "Show the line"}
        </Button>
      }
    >
      {message} The board waits until the text is mended.
    </Notice>
  );
}

function SyncNotices(): ReactNode {
  const failure = useEditor(({ sync }) => sync.failure);
  const { readOnly } = usePlan();
  const conflicts = useEditor(({ sync }) => sync.conflicts);
  return (
    <>
      {failure !== null && readOnly && (
        <Notice tone="warning" title="This view may be out of date">
          {failure}
        </Notice>
      )}
      {failure !== null && !readOnly && (
        <Notice
          tone="error"
          title="Edits are not being saved"
          action={
            <Button size="sm" onClick={ACTIONS.export.run}>
              Export a copy
            </Button>
          }
        >
          {failure} Your work stays in this tab, and saving is being tried again.
        </Notice>
      )}
      <Suspense>{conflicts.length > 0 && <ConflictNotice conflicts={conflicts} />}</Suspense>
    </>
  );
}
