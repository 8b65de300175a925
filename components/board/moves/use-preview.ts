import { useEffect, useState } from "react";
import { preview } from "@/components/editor/commands.ts";
import { useEditor } from "@/components/editor/store.ts";
import type { Preview } from "@/components/editor/view.ts";
import type { Command } from "@/lib/topology/command.ts";
import type { Move } from "./plan-move.ts";
import type { Grab } from "./target.ts";

/** Each preview is a whole check. Above this many hosts, only the one pointed at is worked out. */
const EAGER_HOSTS = 500;
/** A pointer that passes over must not keep the worker busy: the dearer a check, the longer it rests. */
const HOSTS_PER_MS_OF_REST = 100;
const LONGEST_REST_MS = 200;

/** Kept for as long as the gesture lasts. */
const answers = new WeakMap<Grab, Map<string, Promise<Preview | null>>>();

function ask(grab: Grab, key: string): Promise<Preview | null> {
  const asked = answers.get(grab) ?? new Map<string, Promise<Preview | null>>();
  const [, commands] = JSON.parse(key) as [number, Command[]];
  const answer = asked.get(key) ?? preview(commands);
  answers.set(grab, asked.set(key, answer));
  return answer;
}

/**
 * What the move would fix or break; null until that is known. The place within a lane seldom matters,
 * so the answer for joining it last stands in while the pointer crosses its cards.
 */
export function usePreview(grab: Grab, move: Move | null, pointedAt: boolean): Preview | null {
  const hosts = useEditor(({ board }) => board?.cards.size ?? 0);
  const eager = hosts <= EAGER_HOSTS;
  const after = (rest: number): number | null => (eager ? 0 : pointedAt ? rest : null);
  const shortRest = Math.min(hosts / HOSTS_PER_MS_OF_REST, LONGEST_REST_MS);
  const anywhere = useAnswer(grab, move?.commands.map(withoutPlace), after(shortRest));
  return useAnswer(grab, move?.commands, after(LONGEST_REST_MS)) ?? anywhere;
}

function withoutPlace(command: Command): Command {
  return command.type === "assign" ? { ...command, before: undefined } : command;
}

/** Asks once the Commands have stayed the same for `rest` milliseconds; never, if that is null. */
function useAnswer(
  grab: Grab,
  commands: readonly Command[] | undefined,
  rest: number | null,
): Preview | null {
  const revision = useEditor((state) => state.revision);
  const key = commands && JSON.stringify([revision, commands]);
  const [answer, setAnswer] = useState<{ key: string; preview: Preview | null }>();

  useEffect(() => {
    if (key === undefined || rest === null) return;
    let current = true;
    const timer = setTimeout(
      () => void ask(grab, key).then((preview) => current && setAnswer({ key, preview })),
      rest,
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [grab, key, rest]);

  return answer && answer.key === key ? answer.preview : null;
}
