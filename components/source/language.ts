import { StreamLanguage, type StringStream } from "@codemirror/language";
import { yaml as yamlMode } from "@codemirror/legacy-modes/mode/yaml";
import type { Extension } from "@codemirror/state";

interface IniState {
  inVars: boolean;
  /** What the line has had so far. */
  after: "nothing" | "name" | "equals";
}

/** Ansible's INI differs from the usual kind: a host's line holds several `key=value` pairs. */
const ini = StreamLanguage.define<IniState>({
  startState: () => ({ inVars: false, after: "nothing" }),
  token: iniToken,
  languageData: { commentTokens: { line: "#" } },
});

/** A line-by-line mode can start anywhere, where a full parser would stall on 100,000 lines. */
const yaml = StreamLanguage.define(yamlMode);

export function languageOf(format: "ini" | "yaml" | undefined): Extension {
  return format === "yaml" ? yaml : ini;
}

/** A name's token takes in its spaces and its `=`: each further token is dear on a page of hosts. */
function iniToken(stream: StringStream, state: IniState): string | null {
  if (stream.sol()) state.after = "nothing";
  const { inVars, after } = state;
  if (after === "name" && !inVars && stream.match(/^\s*[^\s=#]+=/)) {
    state.after = "equals";
    return "propertyName";
  }
  if (stream.eatSpace()) {
    if (after === "equals" && !inVars) state.after = "name";
    return null;
  }
  state.after = "name";
  if (after === "nothing") {
    if (stream.match(/^[#;].*/)) return "comment";
    if (stream.match(/^\[[^\]]*\](?=\s*(#|$))/)) {
      state.inVars = stream.current().endsWith(":vars]");
      return "heading";
    }
    if (inVars && stream.match(/^[^=]*=/)) {
      state.after = "equals";
      return "propertyName";
    }
  }
  if (after === "equals") {
    if (stream.match(inVars ? /^.+/ : /^(?:"[^"]*"|'[^']*'|[^\s#])+/)) return "string";
  }
  if (stream.match(/^#.*/)) return "comment";
  stream.match(/^\S+/);
  return null;
}
