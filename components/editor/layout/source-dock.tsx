import { ChevronDown, ChevronUp } from "lucide-react";
import type { ReactNode } from "react";
import { lazyPart } from "@/components/ui/lazy-part.ts";
import { Tabs } from "@/components/ui/tabs.tsx";
import { ActionButton } from "../actions/action-button.tsx";
import { ACTIONS } from "../actions/actions.ts";
import { usePlan } from "../hooks.ts";
import { useEditor } from "../store.ts";
import { Boundary } from "./boundary.tsx";
import { Resizer, usePaneSizes } from "./resizer.tsx";
import { TAB_BAR, TAB_LIST } from "./tab-bar.ts";

/** A folder of `host_vars` can hold thousands of files; the palette finds the rest. */
const MOST_TABS = 30;

const SourcePane = lazyPart(() => import("@/components/source/source-pane.tsx"), "SourcePane");

export function SourceDock(): ReactNode {
  const { files, readOnly } = usePlan();
  const open = useEditor((state) => state.sourceOpen);
  const secretsShown = useEditor((state) => state.secretsShown);
  const checked = useEditor(({ report }) => report !== null);
  const chosen = useEditor((state) => state.file);
  const height = usePaneSizes((sizes) => sizes.source);
  const file = chosen !== null && files.includes(chosen) ? chosen : (files[0] ?? "");
  const tabs = [...new Set([...files.slice(0, MOST_TABS), file])];
  return (
    <section
      aria-label="Inventory text"
      style={open ? { height } : undefined}
      className="relative flex min-h-0 flex-col border-t bg-surface"
    >
      {open && <Resizer pane="source" />}
      <div className={TAB_BAR}>
        <Tabs
          label="Files"
          tabs={tabs.map((id) => ({ id, label: id }))}
          value={file}
          onChange={(id) => useEditor.setState({ file: id, sourceOpen: true })}
          className={`${TAB_LIST} h-8! font-mono text-xs`}
        />
        {files.length > tabs.length && (
          <button
            type="button"
            className="link shrink-0 px-2 text-xs"
            onClick={ACTIONS.palette.run}
          >
            {files.length - tabs.length} more
          </button>
        )}
        {!readOnly && (
          <ActionButton size="sm" action={ACTIONS.secrets} aria-pressed={secretsShown} />
        )}
        <ActionButton
          size="sm"
          action={ACTIONS.source}
          icon={open ? ChevronDown : ChevronUp}
          aria-expanded={open}
        />
      </div>
      {open && (
        <div role="tabpanel" aria-label={file} className="relative min-h-0 grow basis-0">
          <Boundary>{checked && <SourcePane key={file} file={file} />}</Boundary>
        </div>
      )}
    </section>
  );
}
