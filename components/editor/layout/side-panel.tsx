import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Spinner } from "@/components/ui/spinner.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import { ActionButton } from "../actions/action-button.tsx";
import { ACTIONS } from "../actions/actions.ts";
import { PANELS } from "../slots.ts";
import { showPanel, useEditor } from "../store.ts";
import { Boundary } from "./boundary.tsx";
import { Resizer, usePaneSizes } from "./resizer.tsx";
import { TAB_BAR, TAB_LIST } from "./tab-bar.ts";

export function SidePanel(): ReactNode {
  const open = useEditor((state) => state.panelOpen);
  const panel = useEditor((state) => PANELS.find(({ id }) => id === state.panel) ?? PANELS[0]);
  const checked = useEditor(({ report }) => report !== null);
  const width = usePaneSizes((sizes) => sizes.panel);
  if (!open || !panel) return null;
  return (
    <aside
      aria-label="Side panel"
      style={{ width }}
      className="relative z-20 flex max-w-full shrink-0 flex-col border-l bg-surface max-lg:absolute max-lg:inset-y-0 max-lg:right-0 max-lg:shadow-overlay max-sm:min-w-full"
    >
      <Resizer pane="panel" />
      <div className={TAB_BAR}>
        <Tabs
          label="Panels"
          tabs={PANELS.map(({ id, title }) => ({ id, label: title }))}
          value={panel.id}
          onChange={showPanel}
          className={TAB_LIST}
        />
        <ActionButton size="sm" action={ACTIONS.panel} icon={X} aria-expanded />
      </div>
      <div className="relative grow">
        <div
          id="side-panel"
          role="tabpanel"
          aria-label={panel.title}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          tabIndex={0}
          className="laid-out-alone overflow-y-auto -outline-offset-2"
        >
          {checked ? (
            <Boundary key={panel.id}>
              <panel.Content />
            </Boundary>
          ) : (
            <Spinner label="Checking…" />
          )}
        </div>
      </div>
    </aside>
  );
}
