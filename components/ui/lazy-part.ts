import { type ComponentType, lazy } from "react";

/** `React.lazy` for a named export. */
export function lazyPart<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  return lazy(async () => ({ default: (await load())[name] as ComponentType })) as Module[Name];
}
