import { Power } from "lucide-react";
import { type ReactNode, useState } from "react";
import { light } from "@/components/editor/store.ts";
import { Button } from "@/components/ui/button.tsx";
import { SeverityIcon } from "@/components/ui/severity-icon.tsx";
import type { FailurePoint, Resilience, Switches } from "@/lib/topology/outage/model.ts";
import { describeEffect, zoneTitle } from "@/lib/topology/outage/wording.ts";
import { capitalise } from "@/lib/topology/wording.ts";
import { switchAllOn, switchOffOnly, useIsOff } from "./store.ts";
import { VERDICT_TONES } from "./verdict-tones.ts";

const SHOWN_AT_FIRST = 4;

export function FailurePoints({ resilience }: { resilience: Resilience }): ReactNode {
  const { verdict, hosts, zones } = resilience;
  return (
    <section aria-label="Single points of failure" className="flex flex-col gap-1.5">
      <h3 className="flex items-center gap-2 font-medium">
        <SeverityIcon severity={VERDICT_TONES[verdict.tone]} decorative />
        {verdict.text}
      </h3>
      <Points kind="hosts" points={hosts} />
      {zones.length > 0 && <h4 className="eyebrow">Zones that it cannot lose</h4>}
      <Points kind="zones" points={zones} />
    </section>
  );
}

function Points({
  kind,
  points,
}: {
  kind: keyof Switches;
  points: readonly FailurePoint[];
}): ReactNode {
  const [all, setAll] = useState(false);
  if (points.length === 0) return null;
  const shown =
    all || points.length <= SHOWN_AT_FIRST + 1 ? points : points.slice(0, SHOWN_AT_FIRST);
  return (
    <ul className="-mx-1.5">
      {shown.map((point) => (
        <Point key={point.name} kind={kind} point={point} />
      ))}
      {shown.length < points.length && (
        <li>
          <Button variant="ghost" size="sm" onClick={() => setAll(true)}>
            Show {points.length - shown.length} more
          </Button>
        </li>
      )}
    </ul>
  );
}

function Point({ kind, point }: { kind: keyof Switches; point: FailurePoint }): ReactNode {
  const { name } = point;
  const off = useIsOff(kind, name);
  return (
    <li>
      <button
        type="button"
        aria-pressed={off}
        title={off ? "Switch back on" : `Try losing ${name}`}
        onClick={() => (off ? switchAllOn() : switchOffOnly(kind, name))}
        onPointerEnter={() => kind === "hosts" && light([name])}
        onPointerLeave={() => light()}
        className="group flex w-full items-start gap-2 rounded-md px-1.5 py-1 text-left hover:bg-hover aria-pressed:bg-error-soft"
      >
        <Power className="mt-0.5 size-3.5 w-4 text-faint group-aria-pressed:text-error" />
        <span className="min-w-0 text-xs">
          <span className="block truncate font-mono">
            {kind === "zones" ? zoneTitle(name) : name}
          </span>
          <span className="text-muted">{capitalise(describeEffect(point))}</span>
        </span>
      </button>
    </li>
  );
}
