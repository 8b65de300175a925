import { applyStep } from "../apply-step.ts";
import { planEdit } from "../edit.ts";
import type { InventoryEdit } from "../edits.ts";
import { listInventory } from "../list.ts";
import type { Inventory, PlanFiles } from "../model.ts";
import { readInventory } from "../read.ts";

/** An inventory whose entry file is `hosts`. */
export function inventoryOf(text: string, others: Record<string, string> = {}): Inventory {
  return readInventory({
    sources: ["hosts"],
    texts: new Map(Object.entries({ hosts: text, ...others })),
  });
}

export function edited(inventory: Inventory, ...edits: InventoryEdit[]): Inventory {
  return edits.reduce(
    (now, edit) => readInventory(applyStep(now.files, planEdit(now, edit))),
    inventory,
  );
}

export function entryText({ files }: Inventory): string {
  return files.texts.get("hosts") ?? "";
}

/** What Ansible would print, or null where it would reject the files. */
export function listed(files: PlanFiles): unknown {
  const inventory = readInventory(files);
  if (inventory.rejected) return null;
  return JSON.parse(JSON.stringify(listInventory(inventory)));
}
