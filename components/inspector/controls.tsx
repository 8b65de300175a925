import { clsx } from "clsx";
import { KeyRound } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId } from "react";
import { EndpointSelect } from "@/components/settings/endpoint-select.tsx";
import { ReleaseSelect } from "@/components/settings/release-select.tsx";
import { Button } from "@/components/ui/button.tsx";
import { QUIET_LINK } from "@/components/ui/quiet-link.ts";
import { Select } from "@/components/ui/select.tsx";
import { Switch } from "@/components/ui/switch.tsx";
import type { Option } from "@/lib/plan/inspect/model.ts";
import type { FieldState } from "./use-field.ts";
import { ValueText } from "./value-text.tsx";
import { YamlControl } from "./yaml-control.tsx";

interface ControlProps {
  state: FieldState;
  /** The id of the text below the control. */
  describedBy: string;
}

export function FieldControl(props: ControlProps & { readOnly: boolean }): ReactNode {
  const { state, readOnly } = props;
  const { field, draft, yaml } = state;
  const { control, binding } = field;
  if (readOnly) return <ValueText state={state} />;
  if (control.kind === "release") return <ReleaseSelect field={field} />;
  if (control.kind === "endpoint") return <EndpointSelect field={field} {...control} />;
  if (!binding) return <ValueText state={state} />;
  if (yaml) return <YamlControl {...props} />;
  if (control.kind === "switch") return <Toggle {...props} unavailable={control.unavailable} />;
  if (control.kind === "choice") return <Choice state={state} options={control.options} />;
  if (control.kind === "secret" && field.state === "unset" && !draft) {
    return <NewSecret state={state} reference={control.reference} />;
  }
  return <Line {...props} />;
}

function Line({ state, describedBy }: ControlProps): ReactNode {
  const { field, draft, current, masked } = state;
  const { control, label, mixed, example } = field;
  const list = useId();
  const suggestions = control.kind === "text" ? control.suggestions : undefined;
  // A default or a mask is no text to edit: typing replaces it.
  const faint = masked || field.state === "default";
  const hint = example && field.state === "unset" ? `e.g. ${example}` : example;
  const unset = current === null ? "Not set" : undefined;
  const secret = control.kind === "secret" && draft?.text === "" && field.state === "unset";

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter" && !event.nativeEvent.isComposing) state.commit();
    if (event.key === "Escape" && draft) {
      event.stopPropagation();
      state.discard();
    }
  }

  return (
    <>
      <input
        aria-label={label}
        aria-describedby={describedBy}
        aria-invalid={draft?.stage === "refused"}
        // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that was pressed
        autoFocus={secret}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        list={suggestions && list}
        value={draft?.text ?? (faint ? "" : (current ?? ""))}
        placeholder={
          mixed ? "Mixed" : (faint && current) || hint || (control.kind === "number" ? "–" : unset)
        }
        onChange={({ target }) => state.type(target.value)}
        onKeyDown={onKeyDown}
        // Text that was refused, or that would overwrite a newer value, waits for Enter.
        onBlur={() => draft?.stage === undefined && !state.overtaken && state.commit()}
        className={clsx(
          "input text-ellipsis font-mono text-xs [font-variant-ligatures:none]",
          control.kind === "number" && "w-18 shrink-0 text-right",
          field.state === "inherited" && !draft && "text-muted",
        )}
      />
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
    </>
  );
}

function Toggle(props: ControlProps & { unavailable: string | null | undefined }): ReactNode {
  const { field, draft, current, write } = props.state;
  const on = ((draft?.stage !== "refused" && draft?.text) || current) === "true";
  return (
    <Switch
      aria-label={field.label}
      aria-describedby={props.describedBy}
      checked={on}
      inherited={field.state !== "own" || field.mixed}
      disabled={Boolean(props.unavailable) && !on}
      onChange={(next) => write(String(next))}
      className="flex-row-reverse text-xs text-muted"
    >
      {field.mixed && "Mixed"}
    </Switch>
  );
}

function Choice({ state, options }: { state: FieldState; options: readonly Option[] }): ReactNode {
  const { field, current, write } = state;
  const listed = current === null || options.some(({ text }) => text === current);
  const all = listed ? options : [...options, { label: current, text: current }];
  return (
    <Select
      label={field.label}
      hideLabel
      options={all.map(({ label, text }) => ({ id: text, label }))}
      value={current}
      placeholder={field.mixed ? "Mixed" : "Not set"}
      onChange={write}
    />
  );
}

function NewSecret({ state, reference }: { state: FieldState; reference: string }): ReactNode {
  const { label } = state.field;
  return (
    <div className="flex flex-wrap items-center gap-x-3 text-xs">
      <Button size="sm" icon={KeyRound} title={reference} onClick={() => state.write(reference)}>
        Keep it in a vault<span className="sr-only">: {label}</span>
      </Button>
      <button type="button" className={QUIET_LINK} onClick={() => state.type("")}>
        Type it as plain text<span className="sr-only">: {label}</span>
      </button>
    </div>
  );
}
