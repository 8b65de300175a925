import { clsx } from "clsx";
import { Eye, EyeOff, RotateCcw, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { usePlan } from "@/components/editor/hooks.ts";
import { IconButton } from "@/components/ui/icon-button.tsx";
import { Breakable, Prose } from "@/components/ui/prose.tsx";
import { SeverityIcon } from "@/components/ui/severity-icon.tsx";
import type { Field } from "@/lib/plan/inspect/model.ts";
import type { Finding } from "@/lib/topology/finding.ts";
import { FieldControl } from "./controls.tsx";
import { Origin, Overridden } from "./sources.tsx";
import { type FieldState, type Place, useField } from "./use-field.ts";
import { useLighting } from "./use-lighting.ts";
import { wordsFor } from "./value-text.tsx";
import { VaultSteps } from "./vault-steps.tsx";

const CONTROL = "input[aria-label], textarea, [role=switch], [aria-haspopup]";

interface FieldRowProps {
  place: Place;
  field: Field;
  findings: readonly Finding[];
  /** A finding is spelt out once in a section. Later fields only carry its mark. */
  isFirstWith: (finding: Finding) => boolean;
}

export function FieldRow({ place, field, findings, isFirstWith }: FieldRowProps): ReactNode {
  const { label, variables, binding, value, sources, vault } = field;
  const { readOnly } = usePlan();
  const state = useField(place, field);
  const lighting = useLighting(field.lights);
  const notes = useId();
  const raw = label === variables[0] || field.id.startsWith("label ");
  const brief = raw && !binding && (state.current?.length ?? 0) < 12;
  const beside = !state.yaml && (brief || ["switch", "number"].includes(field.control.kind));
  const marked = findings.find((finding) => !isFirstWith(finding));
  const removes = raw && sources.length < 2;
  const control = <FieldControl state={state} describedBy={notes} readOnly={readOnly} />;
  return (
    <li
      data-field={label}
      className={clsx(
        "flex flex-col gap-0.5",
        field.leads && "not-first:border-t not-first:pt-1.5",
      )}
      {...lighting}
    >
      <div className="flex min-h-6 items-center gap-1.5">
        <span
          title={variables[0]}
          className={clsx(
            "min-w-0 grow wrap-anywhere",
            raw ? "font-mono text-2xs" : "text-xs font-medium",
          )}
        >
          <Breakable text={label} />
        </span>
        {marked && (
          <span title={marked.message}>
            <SeverityIcon severity={marked.severity} className="size-3.5" />
          </span>
        )}
        <Origin field={field} />
        {value?.masked && !readOnly && (
          <IconButton
            size="sm"
            icon={state.masked ? Eye : EyeOff}
            label={`${state.masked ? "Reveal" : "Hide"} ${label}`}
            onClick={state.toggleMask}
          />
        )}
        {field.state === "own" && binding && binding.kind !== "endpoint-address" && !readOnly && (
          <IconButton
            size="sm"
            icon={removes ? X : RotateCcw}
            label={`${removes ? "Remove" : "Reset"} ${label}`}
            onClick={({ currentTarget }) => {
              keepFocusNear(currentTarget, removes);
              state.write(null);
            }}
          />
        )}
        {beside && control}
      </div>
      {!beside && control}
      <div id={notes} className="flex flex-col gap-1 wrap-anywhere pt-0.5 text-xs empty:hidden">
        <Notes state={state} findings={findings.filter(isFirstWith)} />
      </div>
      <Overridden sources={sources} />
      {vault && <VaultSteps advice={vault} />}
    </li>
  );
}

/** The reset button goes with the value, and a removal takes the whole row. */
function keepFocusNear(button: Element, rowGoes: boolean): void {
  const control = button.closest("li")?.querySelector<HTMLElement>(CONTROL);
  const next = (!rowGoes && control) || document.getElementById("side-panel");
  next?.focus({ preventScroll: true });
}

function Notes(props: { state: FieldState; findings: readonly Finding[] }): ReactNode {
  const { field, draft, overtaken, current, yaml } = props.state;
  return (
    <>
      {draft?.error && (
        <p role="alert" className="text-error">
          {draft.error}
        </p>
      )}
      {overtaken && (
        <p role="status" className="text-warning">
          {yaml
            ? "The plan's value changed while you typed. Apply replaces it."
            : `Changed to ${wordsFor(field, current)} while you typed. Enter writes yours, Escape drops it.`}
        </p>
      )}
      {field.note && <p className={field.short ? "text-warning" : "text-muted"}>{field.note}</p>}
      {field.help && <Prose className="text-faint" text={field.help.replaceAll("`", "")} />}
      {props.findings.map(({ id, severity, message }) => (
        <div key={id} className="flex gap-1.5">
          <SeverityIcon severity={severity} className="mt-px size-3.5" />
          <Prose text={message} className="min-w-0 text-muted" />
        </div>
      ))}
    </>
  );
}
