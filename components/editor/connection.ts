import { replaceEqualDeep } from "@tanstack/react-query";
import { proxy, type Remote, wrap } from "comlink";
import type { BoardView } from "@/components/board/view/board-view.ts";
import { whenPainted } from "./next-paint.ts";
import { patchBoard } from "./patch-board.ts";
import { type EditorState, useEditor } from "./store.ts";
import type { PlanSource } from "./worker/backends.ts";
import type { openWorkspace } from "./worker/plan.worker.ts";
import type { Update } from "./worker/protocol.ts";
import type { Workspace } from "./worker/workspace.ts";

/** A worker whose plan was left is ended this long after it has last had something to save. */
const PARTING_MS = 3000;

let current: Promise<Remote<Workspace>> | null = null;

/** Every call to the worker starts here, so that none overtakes an edit that waits for a frame. */
export async function workspace(): Promise<Remote<Workspace>> {
  const opened = current;
  if (!opened) throw new Error("No plan is open.");
  await whenPainted();
  return opened;
}

/** Opens the plan in a worker of its own. Gives the function that closes it. */
export function connect(source: PlanSource): () => void {
  const worker = new Worker(new URL("./worker/plan.worker.ts", import.meta.url), {
    type: "module",
  });
  let open = true;
  let parting: ReturnType<typeof setTimeout> | undefined;
  const part = (busy: boolean): void => {
    clearTimeout(parting);
    if (!busy) parting = setTimeout(() => worker.terminate(), PARTING_MS);
  };
  const fail = (failure: string): void => {
    if (open) useEditor.setState({ failure });
  };
  const onUpdate = async (update: Update): Promise<void> => {
    await whenPainted();
    if (open) useEditor.setState((state) => updated(state, update));
    else if (update.sync) part(update.sync.unsaved);
  };
  worker.onerror = () => fail("The editor's scripts did not load. Reload the page to try again.");
  const opening = wrap<typeof openWorkspace>(worker)(source, proxy(onUpdate));
  opening.catch((error: Error) => fail(error.message));
  current = opening;

  return () => {
    open = false;
    const { inFlight, sync } = useEditor.getState();
    part(inFlight > 0 || sync.unsaved);
    useEditor.setState(useEditor.getInitialState(), true);
  };
}

/** Counts an edit as unsaved from now until the worker has it. */
export async function sendEdit<T>(edit: (remote: Remote<Workspace>) => Promise<T>): Promise<T> {
  const opened = current;
  useEditor.setState(({ inFlight }) => ({ inFlight: inFlight + 1 }));
  try {
    return await edit(await workspace());
  } finally {
    if (opened === current) {
      useEditor.setState(({ inFlight }) => ({ inFlight: Math.max(0, inFlight - 1) }));
    }
  }
}

export function hasUnsavedWork({ inFlight, sync }: EditorState): boolean {
  return inFlight > 0 || sync.unsaved || sync.conflicts.length > 0;
}

function updated(state: EditorState, update: Update): Partial<EditorState> {
  const { plan, report, resilience, sync, checking, touched } = update;
  const board = update.board && patchBoard(state.board, update.board);
  const shown = state.file ?? state.plan?.files[0] ?? "";
  return {
    ...(plan && { plan: replaceEqualDeep(state.plan, plan) }),
    ...(board && { board, selection: remaining(state.selection, board) }),
    ...(report && { report: replaceEqualDeep(state.report, report), revision: state.revision + 1 }),
    ...(resilience !== undefined && { resilience: replaceEqualDeep(state.resilience, resilience) }),
    ...(sync && { sync: replaceEqualDeep(state.sync, sync) }),
    ...(checking !== undefined && { checking }),
    ...(touched && !touched.includes(shown) && { file: touched[0] ?? null }),
  };
}

function remaining(hosts: ReadonlySet<string>, { cards }: BoardView): ReadonlySet<string> {
  const kept = [...hosts].filter((host) => cards.has(host));
  return kept.length === hosts.size ? hosts : new Set(kept);
}
