/** The file's own line ending: its first, or else LF. */
export function lineEnding(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}

/** Where the line that holds `offset` starts. */
export function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== "\n" && text[start - 1] !== "\r") start--;
  return start;
}

/** Returns a function from an offset to its line, counted from 1. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  const ending = /\r\n?|\n/g;
  while (ending.test(text)) starts.push(ending.lastIndex);
  return (offset) => {
    let low = 0;
    let high = starts.length;
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}

/** Each line with its ending and its offset. */
export function linesOf(text: string): RegExpExecArray[] {
  return [...text.matchAll(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g)];
}
