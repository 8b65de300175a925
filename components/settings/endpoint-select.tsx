import { type ReactNode, useState } from "react";
import { dispatch } from "@/components/editor/commands.ts";
import { useEditor } from "@/components/editor/store.ts";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { Select } from "@/components/ui/select.tsx";
import { TextField } from "@/components/ui/text-field.tsx";
import type { Field } from "@/lib/plan/inspect/model.ts";
import type { CommandOf } from "@/lib/topology/command.ts";
import type { Endpoint } from "@/lib/topology/model.ts";
import { ENDPOINT_KINDS, endpointLabel } from "./endpoint-kinds.ts";

type Change = Omit<CommandOf<"set-endpoint">, "type">;

interface EndpointSelectProps {
  field: Field;
  endpoint: Change["endpoint"];
  kinds: readonly Endpoint["kind"][];
  named: boolean;
}

function apply(label: string, change: Change): Promise<boolean> {
  const done = `${label}: ${endpointLabel(change.endpoint, change.kind)}.`;
  return dispatch([{ type: "set-endpoint", ...change }], done);
}

export function EndpointSelect({ field, endpoint, kinds, named }: EndpointSelectProps): ReactNode {
  const [asked, setAsked] = useState<Change | null>(null);

  function choose(kind: Endpoint["kind"]): void {
    // Only a person knows the name or address of what the plan does not provision.
    if (kind === "outside" || kind === "vip") setAsked({ endpoint, kind });
    else void apply(field.label, { endpoint, kind });
  }

  return (
    <>
      <Select
        label={field.label}
        hideLabel
        options={kinds.map((id) => ({
          id,
          label: endpointLabel(endpoint, id),
          description: ENDPOINT_KINDS[id].description,
        }))}
        value={kinds.find((kind) => kind === field.value?.text) ?? null}
        onChange={choose}
      />
      {asked && (
        <EndpointDialog
          label={field.label}
          change={asked}
          named={named}
          onClose={() => setAsked(null)}
        />
      )}
    </>
  );
}

function EndpointDialog(props: {
  label: string;
  change: Change;
  named: boolean;
  onClose: () => void;
}): ReactNode {
  const { label, change, named, onClose } = props;
  const [hostname, setHostname] = useState("");
  const [address, setAddress] = useState("");
  const api = change.endpoint === "api";

  async function submit(): Promise<void> {
    const given = { hostname: hostname.trim() || undefined, address: address.trim() || undefined };
    const applied = await apply(label, { ...change, ...given });
    // A refusal with alternatives carries what was typed, and is answered in its own dialog.
    if (applied || useEditor.getState().refusal?.alternatives.length) onClose();
  }

  return (
    <Dialog
      size="sm"
      title={`${label}: ${endpointLabel(change.endpoint, change.kind).replace(/^A/, "a")}`}
      description="A field left empty keeps the value that the plan has."
      onClose={onClose}
      onSubmit={submit}
      footer={<DialogButtons onClose={onClose}>Apply</DialogButtons>}
    >
      {named && (
        <TextField
          label={api ? "Hostname" : "Applications' domain"}
          placeholder={api ? "api.example.com" : "apps.example.com"}
          mono
          autoFocus
          value={hostname}
          onChange={setHostname}
        />
      )}
      <TextField label="IP address" mono autoFocus={!named} value={address} onChange={setAddress} />
    </Dialog>
  );
}
