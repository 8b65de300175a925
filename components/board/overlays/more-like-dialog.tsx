import { type ReactNode, useState } from "react";
import { usePlanQuery } from "@/components/editor/query.ts";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { Table } from "@/components/ui/table.tsx";
import type { Value } from "@/lib/inventory/value.ts";
import { count } from "@/lib/topology/wording.ts";
import { perform } from "../moves/perform.ts";
import { AmountField } from "./amount-field.tsx";

const MOST = 200;

function hintFor(example: Value | undefined): string | undefined {
  return typeof example === "object" ? undefined : `like ${example}`;
}

export function MoreLikeDialog({
  host,
  onClose,
}: {
  host: string;
  onClose: () => void;
}): ReactNode {
  const [amount, setAmount] = useState(1);
  /** What was typed over the suggestions, by "row/column". */
  const [typed, setTyped] = useState<ReadonlyMap<string, string>>(new Map());
  const { data, error } = usePlanQuery("board", "suggestMore", host, MOST);
  const asks = data?.asks ?? [];
  const columns = ["Name", ...asks.map(({ variable }) => variable)];
  const rows = (data?.hosts ?? [])
    .slice(0, amount)
    .map(({ name, values }, row) =>
      [name, ...values].map((value, column) => typed.get(`${row}/${column}`) ?? value),
    );

  async function add(): Promise<void> {
    const hosts = rows.map(([name = "", ...values]) => {
      const answers = asks.map(({ variable }, at) => [variable, values[at]?.trim()]);
      return {
        name: name.trim(),
        variables: Object.fromEntries(answers.filter(([, value]) => value)),
      };
    });
    const done = `Added ${count(hosts.length, "host")} like ${host}.`;
    if (await perform([{ type: "add", hosts, like: host }], done)) onClose();
  }

  /** A column that is pasted from a spreadsheet fills the cells from there down. */
  function fill(row: number, column: number, values: readonly string[]): void {
    const cells = values.map((value, at) => [`${row + at}/${column}`, value] as const);
    setTyped(new Map([...typed, ...cells]));
    setAmount(Math.min(MOST, Math.max(amount, row + values.length)));
  }

  return (
    <Dialog
      title="Add more like this"
      description={`Each new host gets the groups, labels and variables of ${host}.`}
      size={asks.length > 1 ? "lg" : "md"}
      onClose={onClose}
      onSubmit={add}
      footer={
        <DialogButtons
          onClose={onClose}
          disabled={!data}
        >{`Add ${count(amount, "host")}`}</DialogButtons>
      }
    >
      <AmountField label="How many" most={MOST} value={amount} onChange={setAmount} />
      {error && <Notice tone="error">{error}</Notice>}
      <Table label="New hosts" columns={columns} className="max-h-80 min-h-20">
        {rows.map((cells, row) => (
          <tr key={data?.hosts[row]?.name}>
            {columns.map((heading, column) => (
              <td key={heading} className="px-1.5!">
                <input
                  aria-label={`${heading} of host ${row + 1}`}
                  required={column === 0}
                  placeholder={column > 0 ? hintFor(asks[column - 1]?.example) : undefined}
                  spellCheck={false}
                  value={cells[column]}
                  onChange={({ target }) => fill(row, column, [target.value])}
                  onPaste={(event) => {
                    const lines = event.clipboardData.getData("text").trim().split(/\r?\n/);
                    if (lines.length === 1) return;
                    event.preventDefault();
                    fill(row, column, lines);
                  }}
                  className="input min-h-7 min-w-36 font-mono text-xs"
                />
              </td>
            ))}
          </tr>
        ))}
      </Table>
      {asks.length > 0 && (
        <p className="text-xs text-faint">
          These variables differ for every host, so they are not copied. An empty one stays unset.
          You can paste a whole column.
        </p>
      )}
    </Dialog>
  );
}
