// Users' text in Markdown, where it must stay text.

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** GitHub makes a mention or a link even of escaped text, but never of code. */
export function escapeText(text: string): string {
  const words = oneLine(text).split(" ");
  const escaped = words.map((word) =>
    /[@#]|:\/\/|www\./i.test(word) ? codeSpan(word) : word.replace(/[\\`*_[\]<>&~|$]/g, "\\$&"),
  );
  return escaped.join(" ").replace(/^(\d*)([-+.)])(?= |$)/, "$1\\$2");
}

export function codeSpan(text: string): string {
  const ticks = ticksAround(text, 1);
  const padding = ticks.length > 1 ? " " : "";
  return `${ticks}${padding}${oneLine(text)}${padding}${ticks}`;
}

/** More backticks than any run in the text, so that it cannot close them. */
export function ticksAround(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat([...runs].reduce((most, { length }) => Math.max(most, length + 1), least));
}
