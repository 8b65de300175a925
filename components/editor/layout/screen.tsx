import { type ReactNode, Suspense } from "react";
import { lazyPart } from "@/components/ui/lazy-part.ts";
import { useShortcuts } from "../actions/use-shortcuts.ts";
import { useEditor } from "../store.ts";
import { TopBar } from "../top-bar/top-bar.tsx";
import { reflectActivity } from "./activity.ts";
import { Centre } from "./centre.tsx";
import { SidePanel } from "./side-panel.tsx";
import { SourceDock } from "./source-dock.tsx";
import { ViewTabs } from "./view-tabs.tsx";

const Dialogs = lazyPart(() => import("./dialogs.tsx"), "Dialogs");
const StatusMarks = lazyPart(() => import("@/components/grow/status-marks.tsx"), "StatusMarks");

export function Screen({ actions }: { actions: ReactNode }): ReactNode {
  useShortcuts();
  return (
    <div ref={reflectActivity} className="flex h-dvh flex-col overflow-hidden">
      <TopBar actions={actions} />
      <div className="relative flex min-h-0 grow">
        <main className="flex min-w-0 grow flex-col">
          <ViewTabs />
          <Centre />
          <SourceDock />
        </main>
        <SidePanel />
      </div>
      <Overlays />
      <InstallMarks />
      <Announcer />
    </div>
  );
}

/** Loaded once the plan is on screen, so that no key typed after a shortcut misses its dialog. */
function Overlays(): ReactNode {
  const checked = useEditor(({ report }) => report !== null);
  return <Suspense>{checked && <Dialogs />}</Suspense>;
}

function InstallMarks(): ReactNode {
  const deployed = useEditor(({ plan }) => plan?.deployed);
  return <Suspense>{deployed && <StatusMarks />}</Suspense>;
}

function Announcer(): ReactNode {
  const announcement = useEditor((state) => state.announcement);
  return (
    // React Aria leaves an element so marked audible while a dialog is open.
    <div role="status" aria-label="Announcements" data-live-announcer="true" className="sr-only">
      {announcement}
    </div>
  );
}
