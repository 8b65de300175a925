import { FLAGS, longName, SWITCHES } from "./catalogue.ts";

/** A flag with its value, or a word that belongs to no flag. */
export interface Argument {
  readonly flag: string | null;
  /** Null where the flag needs a value and none follows. */
  readonly value: string | null;
  readonly from: number;
  readonly to: number;
}

const WORD = /(?:[^\s"']+|"[^"]*"|'[^']*')+|["']/g;

/** Splits flags as a shell and then k3s do. Null where a quote is left open. */
export function readCommandLine(text: string): Argument[] | null {
  const words: { text: string; from: number; to: number }[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (word === '"' || word === "'") return null;
    if (word !== "\\") words.push({ text: unquoted(word), from: index, to: index + word.length });
  }
  const read: Argument[] = [];
  words.forEach(({ text: word, from, to }, index) => {
    if (from < (read.at(-1)?.to ?? 0)) return;
    const [, name, attached] = /^--?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    const flag = name === undefined ? null : longName(name);
    const next = words[index + 1];
    if (flag === null) read.push({ flag, value: word, from, to });
    else if (attached !== undefined) read.push({ flag, value: attached, from, to });
    else if (SWITCHES.has(flag)) read.push({ flag, value: "true", from, to });
    else if (next && !next.text.startsWith("-")) {
      read.push({ flag, value: next.text, from, to: next.to });
    } else read.push({ flag, value: FLAGS.has(flag) ? null : "true", from, to });
  });
  return read;
}

function unquoted(word: string): string {
  return /["']/.test(word) ? word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2") : word;
}
