import { applySplices } from "../../../inventory/apply-step.ts";
import type { Splice } from "../../../inventory/edits.ts";
import { quoteWord } from "../../../inventory/ini/shell-words.ts";
import { isList, type Value } from "../../../inventory/value.ts";
import { readVarsFile } from "../../../inventory/yaml/read-vars.ts";
import { varsFileEditor } from "../../../inventory/yaml/vars-editor.ts";
import { CommandError } from "../../../topology/command-error.ts";
import { SWITCHES, valuesIn } from "./catalogue.ts";
import { readCommandLine } from "./command-line.ts";
import { EXPRESSION, STATEMENTS } from "./expand.ts";
import type { Form } from "./source.ts";

export interface FlagChange {
  readonly flag: string;
  /** Picks the values that go. */
  drops(value: string): boolean;
  readonly adds: readonly string[];
}

type Cut = Omit<Splice, "file">;

/** Changes one flag in a variable's text, and leaves its other words, comments and templates. */
export function editFlag(text: string, form: Form, holder: string, change: FlagChange): string {
  const templates: string[] = [];
  const hide = (part: string): string =>
    part.replace(STATEMENTS, hideOne).replace(EXPRESSION, hideOne);
  const hideOne = (markup: string): string => `\uE002${templates.push(markup) - 1}\uE003`;
  const plain = hide(text);
  const hidden = { ...change, adds: change.adds.map(hide) };
  const cuts = form === "args" ? argumentCuts(plain, hidden) : configCuts(plain, holder, hidden);
  if (!cuts) throw new CommandError(`Edit ${holder} in the text: it cannot be read as it stands.`);
  return applySplices(plain, cuts).replace(
    /\uE002(\d+)\uE003/g,
    (_, index: string) => templates[Number(index)] ?? "",
  );
}

function spell(flag: string, value: string): string {
  return SWITCHES.has(flag) && value === "true" ? `--${flag}` : `--${flag}=${quoteWord(value)}`;
}

/** What is added takes the place of the first value that goes, or else comes last. */
function argumentCuts(text: string, { flag, drops, adds }: FlagChange): Cut[] | null {
  const read = readCommandLine(text);
  if (!read) return null;
  const cuts: Cut[] = [];
  for (const [index, { flag: name, value, from, to }] of read.entries()) {
    const values = name === flag ? valuesIn(flag, value ?? "") : [];
    if (!values.some(drops)) continue;
    const kept = [...values.filter((one) => !drops(one)), ...(cuts.length === 0 ? adds : [])];
    const insert = kept.map((one) => spell(flag, one)).join(" ");
    const leads = (cuts.at(-1)?.to ?? 0) === from && cuts.every((cut) => cut.insert === "");
    if (insert) cuts.push({ from, to, insert });
    else if (leads || index === 0) cuts.push({ from, to: read[index + 1]?.from ?? to, insert });
    else cuts.push({ from: text.slice(0, from).trimEnd().length, to, insert });
  }
  if (cuts.length > 0 || adds.length === 0) return cuts;
  const end = text.trimEnd().length;
  const insert = adds.map((one) => spell(flag, one)).join(" ");
  return [{ from: end, to: end, insert: end > 0 ? ` ${insert}` : insert }];
}

function configCuts(text: string, holder: string, change: FlagChange): Cut[] | null {
  const { flag, drops, adds } = change;
  let sound = true;
  const assignments = readVarsFile(holder, text, ({ fatal }) => {
    sound &&= !fatal;
  });
  if (!sound) return null;
  const old = assignments.find(({ name }) => name === flag);
  const items = old ? (isList(old.value) ? old.value : [old.value]) : [];
  const before = items.flatMap((item) => valuesIn(flag, String(item ?? "")));
  if (!before.some(drops) && adds.length === 0) return [];
  const after = [...before.filter((one) => !drops(one)), ...adds];
  const editor = varsFileEditor(holder, text);
  const value = configValue(flag, after, isList(old?.value));
  if (!old) editor.addVariable(flag, value);
  else if (after.length === 0) editor.removeAssignments([old]);
  else editor.replaceValues(new Map([[old, value]]));
  return editor.finish?.() ?? [];
}

/** The firewall tasks take ranges only as one text, with commas between. */
function configValue(flag: string, values: readonly string[], wasList: boolean): Value {
  if (flag.endsWith("-cidr")) return values.join(",");
  const [only = ""] = values;
  if (wasList || values.length > 1) return values;
  return SWITCHES.has(flag) ? only === "true" : only;
}
