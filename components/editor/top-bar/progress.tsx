import { type ReactNode, useEffect, useState } from "react";
import { useEditor } from "../store.ts";

/** Work that ends sooner would only make the line flicker. */
const PATIENCE_MS = 300;

/** A line under the top bar. Even unseen, an animation would slow every frame of an edit. */
export function Progress(): ReactNode {
  const busy = useEditor(({ inFlight, checking }) => inFlight > 0 || checking);
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    if (!busy) return;
    const timer = setTimeout(setOverdue, PATIENCE_MS, true);
    return () => {
      clearTimeout(timer);
      setOverdue(false);
    };
  }, [busy]);
  if (!overdue) return null;
  return (
    <div
      role="progressbar"
      aria-label="Applying and checking"
      className="absolute inset-x-0 -bottom-px z-30 h-0.5 bg-accent motion-safe:animate-pulse"
    />
  );
}
