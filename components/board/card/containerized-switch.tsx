import type { ReactNode } from "react";
import { useEditor } from "@/components/editor/store.ts";
import { Switch } from "@/components/ui/switch.tsx";
import { setContainerized } from "../actions/set-containerized.ts";
import type { Toggle } from "../view/board-view.ts";

interface ContainerizedSwitchProps {
  /** Null for the cluster's own. */
  host: string | null;
  toggle: Toggle;
}

export function ContainerizedSwitch({ host, toggle }: ContainerizedSwitchProps): ReactNode {
  const readOnly = useEditor(({ plan }) => plan?.readOnly);
  const on = toggle.on === true;
  return (
    <Switch
      checked={on}
      inherited={!toggle.own}
      aria-label={`${toggle.label}: ${host ?? "whole cluster"}`}
      aria-disabled={readOnly || (toggle.unavailable !== null && !on)}
      title={explain(toggle, host === null ? "the cluster" : "this host")}
      tabIndex={host === null ? 0 : -1}
      onChange={(value) => !readOnly && setContainerized(host === null ? "cluster" : [host], value)}
      className={host === null ? "text-xs text-muted" : "box-icon"}
    >
      {host === null && toggle.label}
    </Switch>
  );
}

function explain({ on, own, from, unavailable, label }: Toggle, subject: string): string {
  const state = on === null ? "known only at run time" : on ? "on" : "off";
  const inherited = from === null ? "by default" : `inherited from ${from}`;
  const origin = own ? `set for ${subject}` : inherited;
  return `${label}: ${state}, ${origin}.${unavailable === null ? "" : `\n${unavailable}`}`;
}
