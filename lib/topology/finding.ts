import type { Location } from "../inventory/model.ts";
import type { Command } from "./command.ts";

/**
 * error: the install fails, or a component never runs.
 * warning: it installs, but is unsafe, not highly available, or not what the file seems to ask for.
 * info: an assumption worth confirming.
 */
export type Severity = "error" | "warning" | "info";

export interface Fix {
  /** States the effect: "Label infra1 region=infra". */
  readonly title: string;
  readonly commands: readonly Command[];
  /** The only sensible form, so `check --fix` applies it unasked. */
  readonly automatic?: boolean;
  /** A value that only the user knows. Their answer replaces each string equal to the suggestion. */
  readonly ask?: {
    readonly label: string;
    readonly suggestion: string;
    /** The suggestion only shows the form, so the field starts empty. */
    readonly example?: boolean;
  };
}

export interface Finding {
  /** The rule and its subject. It survives edits and releases: waivers and comments refer to it. */
  readonly id: string;
  readonly rule: string;
  readonly severity: Severity;
  /** What is wrong. */
  readonly message: string;
  /** What would happen, and when. Where components fare differently, each kind has a line. */
  readonly consequence: string;
  /** Where the value at fault came from: "osm_x is the installer's default". */
  readonly origin: string | null;
  readonly hosts: readonly string[];
  readonly groups: readonly string[];
  /** What a person would change to mend it, even if the file never mentions it. */
  readonly variables: readonly string[];
  readonly file: string;
  readonly line: number | null;
  readonly location: Location | null;
  /** Set where it holds for only some of the releases that are still possible. */
  readonly releases: readonly string[] | null;
  readonly fixes: readonly Fix[];
}

export interface WaivedFinding extends Finding {
  readonly reason: string;
}

/** A rule that could not be decided. */
export interface Unchecked {
  readonly rule: string;
  /** Completes "Not checked, because …". */
  readonly reason: string;
}
