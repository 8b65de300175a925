import { type ReactNode, useLayoutEffect, useRef } from "react";
import { usePlan } from "@/components/editor/hooks.ts";
import { openSource } from "./open-source.ts";

export function SourcePane({ file }: { file: string }): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const { readOnly } = usePlan();
  // It closes while still in the document, where its scroll position can be read.
  useLayoutEffect(() => {
    if (parent.current) return openSource(parent.current, file, readOnly);
  }, [file, readOnly]);
  return <div ref={parent} className="laid-out-alone" />;
}
