import type { QueryScope } from "@/components/editor/worker/queries.ts";
import { LIMITS, refuse } from "@/lib/inventory/limits.ts";
import { decodeText } from "@/lib/plan/import/decode-text.ts";
import { type FactsImport, importFacts, readFacts } from "@/lib/plan/import/facts.ts";
import type { Field } from "@/lib/plan/import/host-list/fields.ts";
import { type CellProblem, importHostList } from "@/lib/plan/import/host-list/host-list.ts";
import { readSheet, type Sheet } from "@/lib/plan/import/host-list/sheet.ts";
import { ImportError } from "@/lib/plan/import/import-error.ts";
import { unpacked } from "@/lib/plan/import/open-folder.ts";
import { type InstallationSummary, summarise } from "@/lib/plan/summary.ts";
import type { Command } from "@/lib/topology/command.ts";
import { folderOf, type PickedFile } from "./picked-files.ts";

const ROWS_SHOWN = 50;

export interface HostListInput {
  readonly text: string;
  /** Null to go by the guess. */
  readonly fields: readonly Field[] | null;
}

/** The sheet's first rows, and what importing all of it would do. */
export interface HostListPreview extends Sheet {
  readonly rowCount: number;
  readonly added: number;
  readonly updated: number;
  readonly problems: readonly CellProblem[];
  /** Why the columns, as they are mapped, cannot be imported. */
  readonly refusal: string | null;
}

export async function textOfFile(_: QueryScope, file: File): Promise<string> {
  if (file.size > LIMITS.characters) refuse("characters");
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

export function previewHostList(
  { plan }: QueryScope,
  input: HostListInput,
): HostListPreview | null {
  if (input.text.trim() === "") return null;
  const sheet = readSheet(input.text);
  const fields = input.fields ?? sheet.fields;
  const shown = {
    ...sheet,
    fields,
    rows: sheet.rows.slice(0, ROWS_SHOWN),
    rowCount: sheet.rows.length,
  };
  try {
    const { added, updated, problems } = importHostList(plan, sheet, fields);
    return { ...shown, added: added.length, updated: updated.length, problems, refusal: null };
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    return { ...shown, added: 0, updated: 0, problems: [], refusal: error.message };
  }
}

export function hostListCommands(
  { plan }: QueryScope,
  { text, fields }: HostListInput,
): readonly Command[] {
  return importHostList(plan, readSheet(text), fields ?? undefined).commands;
}

export function previewFacts({ plan }: QueryScope, files: readonly PickedFile[]): FactsImport {
  return importFacts(plan, readFacts(unpacked(folderOf(files))));
}

export function installationSummary({ plan }: QueryScope): InstallationSummary {
  return summarise(plan.context.topology);
}
