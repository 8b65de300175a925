import { useState } from "react";

export interface Task {
  readonly busy: boolean;
  /** Why the last run failed. */
  readonly error: string | null;
  /** Does nothing while an earlier run is under way. */
  run(work: () => Promise<unknown>): void;
  clear(): void;
}

export function useTask(): Task {
  const [{ busy, error }, setState] = useState({ busy: false, error: null as string | null });
  const clear = (): void => setState({ busy: false, error: null });
  return {
    busy,
    error,
    clear,
    run: (work) => {
      if (busy) return;
      setState({ busy: true, error: null });
      work().then(clear, ({ message }: Error) => setState({ busy: false, error: message }));
    },
  };
}
