import type { Inventory, Subject } from "../../../inventory/model.ts";
import { asText } from "../../../topology/variables.ts";

/** Stands for text that only Ansible can work out. */
export const BLANK = "\uE000";
/** The value of a flag that a template may or may not write. */
export const MAYBE = "\uE001";

export const STATEMENTS = /\{%.*%\}/s;
export const EXPRESSION = /\{\{[^{}]*\}\}/g;
const MOST_REFERENCES = 100;
const LONGEST = 100_000;

export function isSettled(text: string): boolean {
  return !text.includes(BLANK) && !text.includes(MAYBE);
}

/**
 * Fills in what it can of a template that cannot be evaluated whole. One `--node-ip={{ a_fact }}`
 * is common, and should not hide the flags beside it.
 */
export function expand(inventory: Inventory, subject: Subject, template: string): string {
  let references = 0;
  const fill = (text: string): string => {
    if (text.length > LONGEST) return BLANK;
    const filled = text.replace(STATEMENTS, doubted).replace(EXPRESSION, expression);
    return /\{[{%#]/.test(filled) || filled.length > LONGEST ? BLANK : filled;
  };
  const expression = (markup: string): string => {
    const name = /^\{\{\s*(\w+)\s*\}\}$/.exec(markup)?.[1];
    if (name === undefined || ++references > MOST_REFERENCES) return doubted(markup);
    const resolved = inventory.resolve(subject, name);
    if (resolved?.known) return asText(resolved.value) ?? BLANK;
    const inner = resolved?.definition.value;
    return typeof inner === "string" ? fill(inner) : BLANK;
  };
  return template.length > LONGEST ? BLANK : fill(template);
}

/** Markup that spells out flags is taken to write no others, unless it prints a variable alone. */
function doubted(markup: string): string {
  const flags = [...markup.matchAll(/(?<![\w-])--[a-z][\w-]*/g)].map(([one]) => `${one}=${MAYBE}`);
  const loose = flags.length === 0 || /%\}\s*\{\{/.test(markup);
  return [...flags, ...(loose ? [BLANK] : [])].join(" ");
}
