import { linesOf } from "../../inventory/lines.ts";
import type { PlanFiles } from "../../inventory/model.ts";
import type { Delta } from "../../plan/sync/change.ts";
import { changesOf } from "../../plan/sync/delta.ts";
import { changeSet, replacementsOf } from "../../plan/sync/text-changes.ts";
import type { Spot } from "../db/stored.ts";

export function spotAt({ texts }: PlanFiles, file: string, line: number): Spot | undefined {
  const lines = linesOf(texts.get(file) ?? "");
  const match = lines[line - 1];
  if (!match) return undefined;
  const [text] = match;
  return { file, from: match.index, text, isUnique: linesReading(text, lines).length === 1 };
}

function linesReading(text: string, lines: readonly RegExpExecArray[]): number[] {
  return lines.flatMap(([other], index) => (other.trim() === text.trim() ? index + 1 : []));
}

/** Where a line is now. Once it has been deleted, `from` is no longer before `to`. */
export interface Trail {
  readonly spot: Spot;
  from: number;
  to: number;
}

export function startTrail(spot: Spot): Trail {
  return { spot, from: spot.from, to: spot.from + spot.text.length };
}

export function advance(trails: readonly Trail[], { files }: Delta): void {
  for (const part of files) {
    const moving = trails.filter(({ spot, from, to }) => spot.file === part.file && from < to);
    if (moving.length === 0) continue;
    // Rebuilt, so that a deletion and the insertion beside it count as one replacement.
    const stored = changesOf(part);
    const changes = changeSet(replacementsOf(stored), stored.length);
    for (const trail of moving) {
      trail.from = changes.mapPos(trail.from, 1);
      trail.to = changes.mapPos(trail.to, -1);
    }
  }
}

/** The line that a trail has led to, given its file's lines. */
export function lineOf(
  { spot, from, to }: Trail,
  lines: readonly RegExpExecArray[],
): number | null {
  const here = from < to ? lines.findLastIndex(({ index }) => index <= from) + 1 : 0;
  // A line that was moved, or deleted and brought back, is known by its text.
  const [same, another] = spot.isUnique ? linesReading(spot.text, lines) : [];
  return same !== undefined && another === undefined ? same : here || null;
}
