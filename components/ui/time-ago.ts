const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** "just now", "3 hours ago", or the date once it is a week old. */
export function timeAgo(then: number, now = Date.now()): string {
  const age = now - then;
  if (age < MINUTE) return "just now";
  if (age >= 7 * DAY) return new Date(then).toLocaleDateString("en", { dateStyle: "medium" });
  const words = new Intl.RelativeTimeFormat("en");
  if (age < HOUR) return words.format(-Math.floor(age / MINUTE), "minute");
  return age < DAY
    ? words.format(-Math.floor(age / HOUR), "hour")
    : words.format(-Math.floor(age / DAY), "day");
}
