import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { PlanFiles } from "../inventory/model.ts";
import { type ChosenFiles, chooseFiles } from "../plan/import/folder.ts";
import { isQuickInstallerConfig } from "../plan/import/quick-installer/detect.ts";
import { listOf } from "../topology/wording.ts";
import { diskFolder } from "./disk-folder.ts";
import { printError } from "./output.ts";
import type { PathOf } from "./report/place.ts";

export interface LoadedFiles {
  readonly files: PlanFiles;
  /** Where edits are saved; null for what was unpacked or converted. */
  readonly folder: string | null;
  readonly pathOf: PathOf;
}

/** The folders beside an entry file that are part of its plan. */
export const COMPANIONS = ["group_vars", "host_vars", ".slipway"];

/** An inventory's entry file or folder, a zip of one, or the quick installer's configuration. */
export async function loadFiles(path: string): Promise<LoadedFiles> {
  const isFolder = statSync(path).isDirectory();
  if (!isFolder && /\.zip$/i.test(path)) return loadZip(path);
  const chosen = isFolder ? chooseFiles(diskFolder(path)) : chooseEntry(path);
  noteRivals(chosen);
  const { files } = chosen;
  const folder = join(isFolder ? path : dirname(path), chosen.root);
  const [entry = ""] = files.sources;
  const text = files.texts.get(entry) ?? "";
  if (!isQuickInstallerConfig(text)) return { files, folder, pathOf: (file) => join(folder, file) };

  const { convertQuickInstaller } = await import("../plan/import/quick-installer/convert.ts");
  const pathOf: PathOf = (file) => `${join(folder, entry)} (as ${file})`;
  return { files: convertQuickInstaller(text), folder: null, pathOf };
}

function chooseEntry(path: string): ChosenFiles {
  const name = basename(path);
  const folder = new Map(diskFolder(dirname(path), COMPANIONS));
  // Set by hand, so that a pipe such as `<(git show main:hosts)` is read too.
  folder.set(name, { size: statSync(path).size, read: () => readFileSync(path) });
  return chooseFiles(folder, name);
}

async function loadZip(path: string): Promise<LoadedFiles> {
  const { readZip } = await import("../plan/import/zip.ts");
  const { openFolder } = await import("../plan/import/open-folder.ts");
  const chosen = openFolder(readZip(readFileSync(path)));
  noteRivals(chosen);
  return { files: chosen.files, folder: null, pathOf: (file) => join(path, chosen.root, file) };
}

function noteRivals({ entry, rivals }: ChosenFiles): void {
  if (rivals.length === 0) return;
  printError(`Reading ${entry || "the top folder"}. Other inventories there: ${listOf(rivals)}.`);
}
