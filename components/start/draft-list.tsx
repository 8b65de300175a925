import { FileText, Pencil, Trash2 } from "lucide-react";
import Link from "next/link";
import { type ReactNode, Suspense, useEffect, useState } from "react";
import type { Draft } from "@/components/drafts/database.ts";
import { draftPath, listDrafts, watchDrafts } from "@/components/drafts/drafts.ts";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { IconButton } from "@/components/ui/icon-button.tsx";
import { lazyPart } from "@/components/ui/lazy-part.ts";
import { Notice } from "@/components/ui/notice.tsx";
import { Spinner } from "@/components/ui/spinner.tsx";
import { timeAgo } from "@/components/ui/time-ago.ts";

const DIALOGS = {
  rename: lazyPart(() => import("./draft-dialogs.tsx"), "RenameDialog"),
  delete: lazyPart(() => import("./draft-dialogs.tsx"), "DeleteDialog"),
};

type Action = keyof typeof DIALOGS;

/** Null while loading. */
function useDrafts(): readonly Draft[] | Error | null {
  const [drafts, setDrafts] = useState<readonly Draft[] | Error | null>(null);
  useEffect(() => {
    const load = (): void => void listDrafts().then(setDrafts, setDrafts);
    load();
    return watchDrafts(load);
  }, []);
  return drafts;
}

export function DraftList(): ReactNode {
  const drafts = useDrafts();
  const [asked, setAsked] = useState<{ action: Action; draft: Draft } | null>(null);
  const Asked = asked && DIALOGS[asked.action];
  return (
    <section aria-labelledby="drafts" className="flex flex-col gap-3">
      <h2 id="drafts" className="flex h-7 items-center text-base font-semibold">
        Drafts in this browser
      </h2>
      {drafts instanceof Error ? (
        <Notice tone="error">{drafts.message}</Notice>
      ) : (
        <div className="rounded-xl border bg-surface shadow-card">
          {!drafts && <Spinner label="Loading drafts" />}
          {drafts?.length === 0 && (
            <EmptyState icon={FileText} title="No drafts yet">
              Each plan that you start is saved here as you work. No account is needed.
            </EmptyState>
          )}
          <ul className="max-h-128 divide-y overflow-y-auto rounded-xl">
            {drafts?.map((draft) => (
              <DraftRow
                key={draft.id}
                draft={draft}
                onAsk={(action) => setAsked({ action, draft })}
              />
            ))}
          </ul>
        </div>
      )}
      <Suspense>{Asked && <Asked draft={asked.draft} onClose={() => setAsked(null)} />}</Suspense>
    </section>
  );
}

function DraftRow({ draft, onAsk }: { draft: Draft; onAsk: (action: Action) => void }): ReactNode {
  const { id, name, updatedAt } = draft;
  return (
    <li className="flex items-center gap-0.5 pr-2 hover:bg-hover">
      <Link
        href={draftPath(id)}
        prefetch={false}
        className="min-w-0 grow rounded-xl px-3.5 py-2.5 -outline-offset-2"
      >
        <span className="block truncate font-medium" title={name}>
          {name}
        </span>
        <span className="block text-xs text-faint">Edited {timeAgo(updatedAt)}</span>
      </Link>
      <IconButton
        size="sm"
        icon={Pencil}
        label={`Rename ${name}`}
        onClick={() => onAsk("rename")}
      />
      <IconButton
        size="sm"
        icon={Trash2}
        label={`Delete ${name}`}
        onClick={() => onAsk("delete")}
      />
    </li>
  );
}
