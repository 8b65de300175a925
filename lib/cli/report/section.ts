import { colors, plain } from "../output.ts";

/** A bold title over indented lines, or "" where there are none. Each is made plain, then painted. */
export function section(
  title: string,
  lines: readonly string[],
  paint: (line: string) => string = String,
): string {
  return paintedSection(
    title,
    lines.map((line) => paint(plain(line))),
  );
}

/** For lines that hold colours, and whose users' text is plain already. */
export function paintedSection(title: string, lines: readonly string[]): string {
  if (lines.length === 0) return "";
  return [colors.bold(plain(title)), ...lines.map((line) => `  ${line}`)].join("\n");
}
