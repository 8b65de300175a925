import { useState } from "react";
import type { PickedFile } from "@/components/import/picked-files.ts";
import { type Task, useTask } from "@/components/ui/use-task.ts";
import { draftName } from "./draft-name.ts";
import { useOpenDraft, withStarter } from "./starter.ts";

/** Picked files that hold several inventories. */
export interface Rivalry {
  readonly picked: readonly PickedFile[];
  readonly entries: readonly string[];
}

export interface Importer {
  readonly task: Task;
  readonly rivalry: Rivalry | null;
  open(picked: readonly PickedFile[], entry?: string): void;
  dismiss(): void;
}

export function useImport(): Importer {
  const [rivalry, setRivalry] = useState<Rivalry | null>(null);
  const task = useTask();
  const openDraft = useOpenDraft();

  async function open(picked: readonly PickedFile[], wanted?: string): Promise<void> {
    setRivalry(null);
    const { entry, rivals, files } = await withStarter((starter) =>
      starter.fromFiles(picked, wanted),
    );
    if (rivals.length > 0) setRivalry({ picked, entries: [entry, ...rivals] });
    else
      await openDraft(
        draftName(
          picked.map(({ path }) => path),
          entry,
        ),
        files,
      );
  }

  return {
    task,
    rivalry,
    open: (picked, entry) => task.run(() => open(picked, entry)),
    dismiss: () => setRivalry(null),
  };
}
