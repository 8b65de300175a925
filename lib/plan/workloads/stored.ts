import { dump } from "js-yaml";
import { memoise, untilTextsChange } from "../../inventory/memoise.ts";
import { LimitError, type PlanFiles } from "../../inventory/model.ts";
import type { Command } from "../../topology/command.ts";
import { ImportError } from "../import/import-error.ts";
import { manifestsIn, WORKLOADS_FILE } from "./attachment.ts";
import { type Manifest, titleOf } from "./manifest.ts";
import { type Reading, readManifests } from "./read-manifests.ts";

/** Listed in docs/workloads.md. */
const MOST_OBJECTS = 2000;
const HEADER = "# Only what decides scheduling is kept here. These are not manifests to apply.\n";

export type Texts = Iterable<readonly [file: string, text: string]>;

/** Several files as one. Of two objects with one name the later holds, as with `kubectl apply`. */
export function readAll(texts: Texts): Reading {
  const readings = Array.from(texts, ([file, text]) => readManifests(file, text));
  const objects = new Map<string, Reading["objects"][number]>();
  const problems = readings.flatMap((reading) => reading.problems);
  for (const object of readings.flatMap((reading) => reading.objects)) {
    const title = titleOf(object.manifest);
    const earlier = objects.get(title);
    const differs = earlier && JSON.stringify(earlier.manifest) !== JSON.stringify(object.manifest);
    if (differs && earlier.location.file !== WORKLOADS_FILE) {
      const message = `${title} is defined again, otherwise, and only the last is taken. Give one environment at a time.`;
      problems.push({ message, location: earlier.location });
    }
    objects.set(title, object);
  }
  const kept = [...objects.values()];
  const beyond = kept[MOST_OBJECTS];
  if (beyond) problems.push({ message: TOO_MANY, location: beyond.location });
  const ignored = readings.flatMap((reading) => reading.ignored);
  return { objects: kept.slice(0, MOST_OBJECTS), problems, ignored };
}

const TOO_MANY = `Slipway takes at most ${MOST_OBJECTS} workloads for one plan.`;

const keptReading = untilTextsChange<Reading>();

export const readingOf: (files: PlanFiles) => Reading = memoise((files: PlanFiles) => {
  const manifests = manifestsIn({ files });
  return keptReading(manifests.flat(), () => readAll(manifests));
});

/** Adds to the plan's workloads, in place of those of the same name. */
export function attach(files: PlanFiles, added: readonly Manifest[]): Command[] {
  const all = new Map([...kept(files), ...added].map((one) => [titleOf(one), one]));
  if (all.size > MOST_OBJECTS) throw new LimitError(TOO_MANY);
  return [store([...all.values()])];
}

export function detach(files: PlanFiles, title: string): Command[] {
  const all = kept(files);
  const rest = all.filter((one) => titleOf(one) !== title);
  if (rest.length === all.length) throw new ImportError(`The plan has no ${title}.`);
  return [store(rest)];
}

/** Writing the file again would lose what cannot be read in it. */
function kept({ texts }: PlanFiles): Manifest[] {
  const { objects, problems } = readManifests(WORKLOADS_FILE, texts.get(WORKLOADS_FILE) ?? "");
  const [problem] = problems;
  if (!problem) return objects.map(({ manifest }) => manifest);
  throw new ImportError(
    `Mend ${WORKLOADS_FILE}:${problem.location.line} first. ${problem.message}`,
  );
}

export function store(manifests: readonly Manifest[]): Command {
  return { type: "write-file", file: WORKLOADS_FILE, text: textOf(manifests) || null };
}

/** The stored file as Slipway would write it. No mask knows all that can be typed into it. */
export function asKept(text: string): string {
  return textOf(readManifests(WORKLOADS_FILE, text).objects.map(({ manifest }) => manifest));
}

function textOf(manifests: readonly Manifest[]): string {
  // Through JSON, which drops the fields that are undefined.
  const documents = manifests.map((one) => dump(JSON.parse(JSON.stringify(one))));
  return documents.length > 0 ? HEADER + documents.join("---\n") : "";
}
