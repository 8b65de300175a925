"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { DragBanner } from "./drag/drag-banner.tsx";
import { monitorDrags } from "./drag/gestures.ts";
import { RoleLanes } from "./lanes/role-lanes.tsx";
import { ZoneColumns } from "./lanes/zone-columns.tsx";
import { useKeptFocus } from "./list/use-kept-focus.ts";
import { Overlays } from "./overlays/overlays.tsx";
import { useBoardState } from "./store.ts";
import { Toolbar } from "./toolbar.tsx";

export function Board(): ReactNode {
  const grouping = useBoardState((state) => state.grouping);
  const root = useRef<HTMLElement>(null);

  useKeptFocus(root);
  useEffect(() => monitorDrags(), []);
  useEffect(() => () => useBoardState.setState({ overlay: null, pointed: null }), []);

  return (
    <>
      <section
        ref={root}
        aria-label="Board"
        className="@container flex h-full min-h-0 min-w-0 flex-col bg-canvas"
      >
        <div className="relative shrink-0">
          <Toolbar />
          <DragBanner />
        </div>
        <div className="grow contain-strict overflow-auto px-3 pb-3">
          {grouping === "roles" ? <RoleLanes /> : <ZoneColumns />}
        </div>
        <p id="card-help" hidden>
          Space selects. A assigns a role. Enter opens the host's menu. Question mark lists the
          keys.
        </p>
      </section>
      <Overlays />
    </>
  );
}
