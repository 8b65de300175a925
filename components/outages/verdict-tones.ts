export const VERDICT_TONES = {
  good: "ok",
  warn: "warning",
  bad: "error",
  unknown: "info",
} as const;
