import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colour = (name: string): string => `var(--color-${name})`;
const tint = (name: string, percent: number): string =>
  `color-mix(in srgb, ${colour(name)} ${percent}%, transparent)`;

function underline(severity: string): Record<string, string> {
  return {
    backgroundImage: "none",
    textDecoration: `underline wavy ${colour(severity)} 1px`,
    textDecorationSkipInk: "none",
    textUnderlineOffset: "3px",
  };
}

const syntax = HighlightStyle.define([
  { tag: tags.comment, color: colour("faint") },
  { tag: tags.heading, color: colour("master"), fontWeight: "600" },
  { tag: [tags.propertyName, tags.atom], color: colour("node") },
  { tag: tags.string, color: colour("etcd") },
  { tag: [tags.variableName, tags.keyword], color: colour("lb") },
  { tag: [tags.punctuation, tags.meta], color: colour("faint") },
]);

const chrome = EditorView.theme({
  "&": { height: "100%", fontSize: "0.75rem" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": {
    fontFamily: "var(--font-mono)",
    fontVariantLigatures: "none",
    lineHeight: "1.5",
  },
  ".cm-content": { caretColor: colour("ink") },
  ".cm-gutters": { background: colour("surface"), color: colour("faint"), border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.5rem", padding: "0 0.5rem" },
  ".cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLineGutter": {
    background: colour("accent-soft"),
    color: colour("accent"),
  },
  ".cm-content ::selection": { background: tint("accent", 22) },
  ".cm-changedLine": {
    background: tint("accent", 8),
    boxShadow: `inset 2px 0 ${colour("accent")}`,
  },
  ".cm-secret": {
    color: colour("muted"),
    background: colour("hover"),
    borderRadius: "3px",
    padding: "0 3px",
    cursor: "pointer",
  },
  ".cm-specialChar": { color: colour("error") },
  ".cm-lintRange-error": underline("error"),
  ".cm-lintRange-warning": underline("warning"),
  ".cm-lintRange-info": underline("info"),
  ".cm-searchMatch": { background: tint("warning", 25) },
  ".cm-searchMatch-selected": { background: tint("warning", 50) },
  ".cm-tooltip": {
    maxWidth: "32rem",
    overflow: "hidden",
    background: colour("raised"),
    border: `1px solid ${colour("line")}`,
    borderRadius: "0.5rem",
    boxShadow: "var(--shadow-overlay)",
  },
  ".cm-diagnostic": { padding: "0.375rem 0.625rem" },
  ".cm-panels": {
    background: colour("canvas"),
    color: colour("ink"),
    borderColor: colour("line"),
    zIndex: "10",
  },
  ".cm-textfield, .cm-button": {
    background: colour("raised"),
    border: `1px solid ${colour("line-strong")}`,
    borderRadius: "0.25rem",
    fontSize: "inherit",
  },
  ".cm-panel.cm-search label": {
    display: "inline-flex",
    alignItems: "center",
    fontSize: "inherit",
  },
});

export const sourceTheme: Extension = [chrome, syntaxHighlighting(syntax)];
