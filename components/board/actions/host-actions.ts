import { select, showPanel, useEditor } from "@/components/editor/store.ts";
import { isOff, setOff } from "@/components/outages/store.ts";
import { ROLES } from "@/lib/topology/roles.ts";
import { useMarks } from "../marks.ts";
import { land, perform } from "../moves/perform.ts";
import { nameHosts } from "../moves/plan-move.ts";
import { among, type Grab, hostsAt, type Landing, without } from "../moves/target.ts";
import { shownBoard } from "../shown-board.ts";
import { openOverlay } from "../store.ts";
import { KEYS, ROLE_KEYS } from "./keys.ts";
import { setContainerized } from "./set-containerized.ts";

/** Declared once, for the host menu and the keyboard alike. */
export interface HostAction {
  /** Its part of the menu; null for one that only has a key. */
  readonly section: "roles" | "order" | "settings" | "host" | null;
  readonly label: string;
  readonly key?: string;
  /** It leaves the plan as it is, so it is offered where the plan is read-only too. */
  readonly harmless?: boolean;
  run(): void;
}

type Offered = HostAction | false;

/** What can be done with the hosts now. Menus that it opens point at `anchor`. */
export function hostActions(grab: Grab, anchor: Element): HostAction[] {
  const readOnly = useEditor.getState().plan?.readOnly;
  return [...roles(grab, anchor), ...order(grab), ...settings(grab), ...host(grab)]
    .filter((action) => action !== false)
    .filter(({ harmless }) => harmless || !readOnly);
}

function roles(grab: Grab, anchor: Element): Offered[] {
  const { lanes, spare } = shownBoard();
  const { from } = grab;
  const byKey = ROLES.flatMap((role) =>
    [false, true].map((moving) => ({
      section: null,
      label: lanes[role].title,
      key: `${moving ? "Shift+" : ""}${ROLE_KEYS[role]}`,
      run: () => land(grab, { target: { kind: "role", role }, moving }),
    })),
  );
  return [
    ...byKey,
    {
      section: "roles",
      label: "Assign to…",
      key: KEYS.assign,
      run: () => openOverlay({ kind: "assign-menu", grab, anchor }),
    },
    from?.kind === "role" && {
      section: "roles",
      label: `Take out of ${lanes[from.role].title}`,
      key: KEYS.leave,
      run: () => land(grab, { target: { kind: "leave", role: from.role } }),
    },
    without(grab.hosts, spare).length > 0 && {
      section: "roles",
      label: "Make spare",
      key: KEYS.spare,
      run: () => land(grab, { target: { kind: "spare" } }),
    },
  ];
}

function order(grab: Grab): Offered[] {
  const target = grab.from;
  if (target?.kind !== "role") return [];
  const list = hostsAt(shownBoard(), target);
  const here = among(list, grab.hosts);
  const first = list.indexOf(here[0] ?? "");
  const last = list.indexOf(here.at(-1) ?? "");
  const go = (label: string, key: string, before: Landing["before"]): HostAction => ({
    section: "order",
    label,
    key,
    run: () => land(grab, { target, before }),
  });
  return [
    first > 0 && go("Make first", KEYS.first, list[0]),
    first > 0 && go("Move up", KEYS.earlier, list[first - 1]),
    last < list.length - 1 && go("Move down", KEYS.later, list[last + 2] ?? null),
  ];
}

function settings(grab: Grab): Offered[] {
  const { hosts } = grab;
  const { cards } = shownBoard();
  const switchable = hosts.filter((name) => cards.get(name)?.containerized);
  const toggles = switchable.map((name) => cards.get(name)?.containerized);
  const subject = toggles[0]?.label.toLowerCase();
  const on = toggles.every((toggle) => toggle?.on);
  const off = hosts.every((name) => isOff("hosts", name));
  return [
    subject !== undefined && {
      section: "settings",
      label: `Turn ${subject} ${on ? "off" : "on"}`,
      key: KEYS.containerized,
      run: () => setContainerized(switchable, !on),
    },
    toggles.some((toggle) => toggle?.own) && {
      section: "settings",
      label: `Inherit ${subject}`,
      key: `Shift+${KEYS.containerized}`,
      run: () => setContainerized(switchable, null),
    },
    {
      section: "settings",
      label: "Set zone…",
      key: KEYS.zone,
      run: () => openOverlay({ kind: "zone", grab }),
    },
    {
      section: "settings",
      label: off ? "Switch back on" : "Simulate an outage",
      key: KEYS.power,
      harmless: true,
      run: () => {
        setOff("hosts", hosts, !off);
        showPanel("outages");
      },
    },
  ];
}

function host({ hosts }: Grab): Offered[] {
  const only = hosts.length === 1 ? hosts[0] : undefined;
  const { showComments } = useMarks.getState();
  return [
    {
      section: "host",
      label: "Inspect",
      key: KEYS.inspect,
      harmless: true,
      run: () => inspect(hosts),
    },
    only !== undefined &&
      showComments !== null && {
        section: "host",
        label: "Comments…",
        harmless: true,
        run: () => showComments(only),
      },
    only !== undefined && {
      section: "host",
      label: "Add more like this…",
      key: KEYS.moreLike,
      run: () => openOverlay({ kind: "more-like", host: only }),
    },
    only !== undefined && {
      section: "host",
      label: "Rename…",
      key: KEYS.rename,
      run: () => openOverlay({ kind: "rename", host: only }),
    },
    {
      section: "host",
      label: "Remove from the plan",
      key: KEYS.remove,
      run: () => void perform([{ type: "remove", hosts }], `Removed ${nameHosts(hosts)}.`),
    },
  ];
}

export function inspect(hosts: readonly string[]): void {
  select(hosts);
  showPanel("inspector");
}
