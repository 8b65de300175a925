import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { Select } from "@/components/ui/select.tsx";
import { TextField } from "@/components/ui/text-field.tsx";
import { useTask } from "@/components/ui/use-task.ts";
import { count } from "@/lib/topology/wording.ts";
import type { TemplateEntry } from "./catalogue.ts";
import { useOpenDraft, withStarter } from "./starter.ts";
import { answersOf, faultsOf, initialForm, type TemplateForm } from "./template-form.ts";
import { TierFields } from "./tier-fields.tsx";

interface TemplateDialogProps {
  template: TemplateEntry;
  onClose: () => void;
}

export function TemplateDialog({ template, onClose }: TemplateDialogProps): ReactNode {
  const [name, setName] = useState(template.title);
  const [form, setForm] = useState(() => initialForm(template));
  const task = useTask();
  const openDraft = useOpenDraft();
  const change = (part: Partial<TemplateForm>): void => setForm((old) => ({ ...old, ...part }));
  const answers = answersOf(template, form);
  const faults = faultsOf(answers);
  const total = Object.values(answers.hosts).flat().length;

  function submit(): void {
    task.run(async () => {
      const files = await withStarter((starter) =>
        starter.fromTemplate(template.installer, template.id, answers),
      );
      await openDraft(name.trim() || template.title, files);
    });
  }

  return (
    <Dialog
      title={template.title}
      description={template.description}
      size="lg"
      onClose={onClose}
      onSubmit={submit}
      footer={
        <>
          <p className="mr-auto text-muted">
            {count(total, "host")}. All of this can be changed later.
          </p>
          <DialogButtons onClose={onClose} busy={task.busy}>
            Create plan
          </DialogButtons>
        </>
      }
    >
      <div className="grid items-start gap-3 sm:grid-cols-2">
        <TextField label="Plan name" autoFocus value={name} onChange={setName} />
        <Select
          label="Release"
          options={template.releases.toReversed().map((id) => ({ id, label: id }))}
          value={form.release}
          onChange={(release) => change({ release })}
        />
        <TextField
          label={template.domainLabel ?? "Domain"}
          mono
          isRequired
          placeholder="example.com"
          value={form.domain}
          error={form.domain === "" ? null : faults.domain}
          onChange={(domain) => change({ domain })}
        />
        <TextField
          label="Zones (optional)"
          mono
          placeholder="zone-a, zone-b, zone-c"
          value={form.zones}
          error={faults.zones}
          onChange={(zones) => change({ zones })}
        />
        {template.questions?.map(({ id, label, example }) => (
          <TextField
            key={id}
            label={label}
            mono
            isRequired
            placeholder={example}
            value={form.replies[id] ?? ""}
            onChange={(reply) => change({ replies: { ...form.replies, [id]: reply } })}
          />
        ))}
      </div>
      <div className="flex flex-col divide-y rounded-lg border">
        {template.tiers.map((tier) => (
          <TierFields
            key={tier.id}
            tier={tier}
            form={form}
            answers={answers}
            fault={faults.tiers.get(tier.id)}
            onChange={change}
          />
        ))}
      </div>
      <p className="-mt-2 text-xs text-faint">
        In a name, # stands for the host's number, and ## pads it to two digits.
      </p>
      {task.error && <Notice tone="error">{task.error}</Notice>}
    </Dialog>
  );
}
