import { setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, type StateEffect, type TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { proxy } from "comlink";
import { sendEdit, workspace } from "@/components/editor/connection.ts";
import { paintFirst, whenPainted } from "@/components/editor/next-paint.ts";
import { useEditor } from "@/components/editor/store.ts";
import type { SourceUpdate, Span } from "@/components/editor/worker/protocol.ts";
import { TextLink } from "@/lib/plan/sync/text-link.ts";
import { uniqueId } from "@/lib/plan/sync/unique-id.ts";
import { editing } from "./editing.ts";
import { highlight, setHighlight } from "./highlight.ts";
import { languageOf } from "./language.ts";
import { secretMasks, setSecrets, showSecrets } from "./secret-masks.ts";
import { sourceTheme } from "./theme.ts";

/** Marks a change that the worker already knows of. */
const fromWorker = Annotation.define<boolean>();

const scrollPositions = new Map<string, StateEffect<unknown>>();

/** Shows the file in `parent`, editable in both directions. Gives the function that closes it. */
export function openSource(parent: HTMLElement, file: string, readOnly: boolean): () => void {
  const id = uniqueId();
  const place = `${location.pathname}/${file}`;
  const link = new TextLink(false);
  let view: EditorView | null = null;
  let closed = false;
  let checks = 0;

  const sendTyping = EditorView.updateListener.of(({ transactions }) => {
    for (const transaction of transactions) {
      if (!transaction.docChanged || transaction.annotation(fromWorker)) continue;
      const message = link.send(transaction.changes);
      paintFirst();
      void sendEdit((remote) => remote.type(id, message));
    }
  });

  async function onUpdate(update: SourceUpdate): Promise<void> {
    await whenPainted();
    if (closed) return;
    view ??= new EditorView({
      parent,
      doc: update.text,
      scrollTo: scrollPositions.get(place),
      extensions: [
        EditorState.lineSeparator.of("\n"),
        EditorState.readOnly.of(readOnly),
        EditorView.contentAttributes.of({ "aria-label": `Text of ${file}`, tabindex: "0" }),
        languageOf(update.format),
        editing,
        highlight,
        secretMasks(useEditor.getState().secretsShown),
        sourceTheme,
        sendTyping,
      ],
    });
    applyUpdate(view, link, update);
    // For benchmarks to wait on, as they do on the editor's own.
    if (update.underlines) parent.dataset.revision = String(++checks);
    revealAsked(view, file);
  }

  const unsubscribe = useEditor.subscribe(({ revealed, secretsShown }, earlier) => {
    if (view && revealed) revealAsked(view, file);
    if (secretsShown !== earlier.secretsShown) {
      view?.dispatch({ effects: showSecrets.of(secretsShown) });
    }
  });
  void workspace().then((remote) => remote.watchFile(id, file, proxy(onUpdate)));

  return () => {
    closed = true;
    unsubscribe();
    if (view) scrollPositions.set(place, view.scrollSnapshot());
    view?.destroy();
    void workspace().then((remote) => remote.unwatchFile(id));
  };
}

/** In one transaction, since each makes the browser lay the page out. */
function applyUpdate(view: EditorView, link: TextLink, update: SourceUpdate): void {
  const { edits, seen, secrets, underlines, lastChange } = update;
  const specs: TransactionSpec[] = edits.map((edit) => ({ changes: link.receive(edit) }));
  function here<Marked extends Span>(span: Marked): Marked {
    const from = link.locate(span.from, seen, -1);
    return { ...span, from, to: Math.max(from, link.locate(span.to, seen, 1)) };
  }
  if (secrets) specs.push({ effects: setSecrets.of(secrets.map(here)) });
  if (underlines) specs.push(setDiagnostics(view.state, underlines.map(here)));
  if (lastChange) {
    const spans = lastChange.spans.map(here);
    const shown = spans.find(({ from, to }) => from < to) ?? spans[0];
    const follow =
      lastChange.mine && shown ? goTo(view.hasFocus ? shown.to : shown.from, view) : {};
    specs.push({ effects: setHighlight.of(spans) }, follow);
  }
  view.dispatch(
    { annotations: fromWorker.of(true) },
    ...specs.map((spec) => ({ ...spec, sequential: true })),
  );
}

function revealAsked(view: EditorView, file: string): void {
  const { revealed } = useEditor.getState();
  if (revealed?.file !== file) return;
  useEditor.setState({ revealed: null });
  const { doc } = view.state;
  if (revealed.line !== null) {
    const { from } = doc.line(Math.max(1, Math.min(revealed.line, doc.lines)));
    view.dispatch({ effects: setHighlight.of([{ from, to: from }]) }, goTo(from));
  }
  view.focus();
}

/** Under the user's own cursor, it scrolls no further than it must. */
function goTo(position: number, view?: EditorView): TransactionSpec {
  const y = view?.hasFocus ? "nearest" : "center";
  return { selection: { anchor: position }, effects: EditorView.scrollIntoView(position, { y }) };
}
