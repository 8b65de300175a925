import * as fc from "fast-check";
import type { Value } from "../../value.ts";

const LOOKALIKES =
  "yes No off ~ null 3.10 0644 08 1e3 1.0e+3 0x1F 1_000 22:22 .5 .inf 2018-10-12 2018-10-12T08:30:00 << = - --- ... *a &a !a a:b {{ }} [ ' \" \\ # %".split(
    " ",
  );
const AWKWARD = [
  " ",
  "\n",
  "\r",
  "\t",
  ": ",
  " #",
  ", ",
  "é",
  "😀",
  "\u2028",
  "\x85",
  "\x7f",
  "\uFEFF",
  "a",
];

const arbitraryText = fc.oneof(
  fc.constantFrom(...LOOKALIKES),
  fc.string({ unit: fc.constantFrom(...LOOKALIKES, ...AWKWARD), maxLength: 5 }),
  fc.string({ unit: fc.constantFrom("a", "b c", "\n", " ", "#"), maxLength: 8 }),
);

export const { value: arbitraryValue } = fc.letrec<{ value: Value }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    arbitraryText,
    fc.constantFrom(true, false, null),
    fc.integer(),
    fc.double({ noNaN: true, noDefaultInfinity: true }).filter((number) => number !== 0),
    arbitraryText.map((text) => ({ __ansible_unsafe: text })),
    fc.constant({ __ansible_vault: "$ANSIBLE_VAULT;1.1;AES256\n3031\n" }),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(arbitraryText, tie("value"), { maxKeys: 3 }),
  ),
}));
