import Papa from "papaparse";

export interface Table {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** A cell that a spreadsheet would run as a formula gets a leading apostrophe. */
export function asCsv({ columns, rows }: Table): string {
  return `${Papa.unparse([columns, ...rows], { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}

/** The rows that only one of two tables has, each marked "add" or "remove". */
export function changesBetween(before: Table, after: Table): Table {
  const old = new Map(before.rows.map((row) => [row.join("\0"), { row, kept: false }]));
  const rows: string[][] = [];
  for (const row of after.rows) {
    const same = old.get(row.join("\0"));
    if (same) same.kept = true;
    else rows.push(["add", ...row]);
  }
  for (const { row, kept } of old.values()) if (!kept) rows.push(["remove", ...row]);
  return { columns: ["Change", ...after.columns], rows };
}
