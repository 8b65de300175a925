import type { ReactNode } from "react";
import { timeAgo } from "@/components/ui/time-ago.ts";

export function Ago({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at} title={new Date(at).toLocaleString()}>
      {timeAgo(Date.parse(at))}
    </time>
  );
}

export function describeExpiry(at: string): string {
  const when = new Date(at).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  return `${Date.parse(at) < Date.now() ? "Expired" : "Expires"} ${when}`;
}
