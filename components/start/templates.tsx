import { Plus } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { Button } from "@/components/ui/button.tsx";
import { lazyPart } from "@/components/ui/lazy-part.ts";
import { Notice } from "@/components/ui/notice.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import { useTask } from "@/components/ui/use-task.ts";
import type { InstallerEntry, TemplateEntry } from "./catalogue.ts";
import { useOpenDraft, withStarter } from "./starter.ts";
import { answersOf, initialForm } from "./template-form.ts";
import { TemplatePicture } from "./template-picture.tsx";

const TemplateDialog = lazyPart(() => import("./template-dialog.tsx"), "TemplateDialog");

export function Templates({ installers }: { installers: readonly InstallerEntry[] }): ReactNode {
  const [installerId, setInstallerId] = useState(installers[0]?.id ?? "");
  const [chosen, setChosen] = useState<TemplateEntry | null>(null);
  const task = useTask();
  const openDraft = useOpenDraft();
  const installer = installers.find(({ id }) => id === installerId);
  const empty = installer?.templates.find(({ id }) => id === "empty");

  function startEmpty(template: TemplateEntry): void {
    const answers = answersOf(template, initialForm(template));
    task.run(async () =>
      openDraft(
        "Untitled plan",
        await withStarter((starter) =>
          starter.fromTemplate(template.installer, template.id, answers),
        ),
      ),
    );
  }

  return (
    <section aria-labelledby="templates" className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <h2 id="templates" className="text-base font-semibold">
          Start from a template
        </h2>
        <Tabs
          label="Installer"
          variant="segmented"
          tabs={installers.map(({ id, title }) => ({ id, label: title }))}
          value={installerId}
          onChange={setInstallerId}
          className="max-w-full overflow-x-auto"
        />
        {empty && (
          <Button
            size="sm"
            icon={Plus}
            busy={task.busy}
            className="ml-auto"
            onClick={() => startEmpty(empty)}
          >
            Start empty
          </Button>
        )}
      </div>
      {task.error && <Notice tone="error">{task.error}</Notice>}
      <div
        role="tabpanel"
        aria-label={installer?.title}
        className="grid grid-cols-[repeat(auto-fit,minmax(12.5rem,1fr))] gap-3"
      >
        {installer?.templates
          .filter((template) => template !== empty)
          .map((template) => (
            <TemplateCard
              key={template.id}
              template={template}
              onChoose={() => setChosen(template)}
            />
          ))}
      </div>
      <Suspense>
        {chosen && <TemplateDialog template={chosen} onClose={() => setChosen(null)} />}
      </Suspense>
    </section>
  );
}

function TemplateCard({
  template,
  onChoose,
}: {
  template: TemplateEntry;
  onChoose: () => void;
}): ReactNode {
  return (
    <button
      type="button"
      onClick={onChoose}
      className="flex flex-col overflow-hidden rounded-xl border bg-surface text-left shadow-card hover:border-accent"
    >
      <TemplatePicture hosts={template.hosts} />
      <span className="px-3.5 pt-3 font-medium">{template.title}</span>
      <span className="px-3.5 pt-0.5 pb-3.5 text-muted">{template.description}</span>
    </button>
  );
}
