import { create } from "zustand";

export type InstallStatus = "installed" | "new" | "changed" | "leaving";

export const STATUS_TONES = {
  installed: "neutral",
  new: "ok",
  changed: "warning",
  leaving: "error",
} as const;

interface Marks {
  /** Against the deployed cluster; empty while the plan has none. */
  readonly status: ReadonlyMap<string, InstallStatus>;
  /** How many open comments each host has. */
  readonly comments: ReadonlyMap<string, number>;
  readonly showComments: ((host: string) => void) | null;
  /** The same for findings, by id. */
  readonly findingComments: ReadonlyMap<string, number>;
  readonly showFindingComments: ((finding: string) => void) | null;
}

/** What other features put on cards and findings, with `useMarks.setState`. They clear it themselves. */
export const useMarks = create<Marks>(() => ({
  status: new Map(),
  comments: new Map(),
  showComments: null,
  findingComments: new Map(),
  showFindingComments: null,
}));
