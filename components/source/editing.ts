import { defaultKeymap } from "@codemirror/commands";
import { lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { Action } from "@/components/editor/actions/action.ts";
import { ACTIONS } from "@/components/editor/actions/actions.ts";

/** Undo belongs to the plan, so CodeMirror keeps no history of its own. */
const planHistory = [ACTIONS.undo, ACTIONS.redo].flatMap(({ keys = [], run }: Action) =>
  keys.map((chord) => ({
    key: chord.replace("$mod", "Mod").replaceAll("+", "-"),
    run: (): boolean => {
      run();
      return true;
    },
  })),
);

export const editing: Extension = [
  lineNumbers(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  search({ top: true }),
  keymap.of([...planHistory, ...searchKeymap, ...lintKeymap, ...defaultKeymap]),
  // The worker gives each new line the file's own ending.
  EditorView.clipboardInputFilter.of((text) => text.replace(/\r\n?/g, "\n")),
  EditorView.domEventHandlers({
    // The browser's Edit menu, and a phone's shake.
    beforeinput({ inputType }) {
      if (inputType === "historyUndo") ACTIONS.undo.run();
      if (inputType === "historyRedo") ACTIONS.redo.run();
      return inputType.startsWith("history");
    },
  }),
];
