import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Card } from "../view/board-view.ts";

/** Where names usually differ: the last number with the word before it, or else the last letters. */
const TAIL = /\p{L}{0,7}[-_]?\d{1,6}\D{0,5}$|\D{0,7}$/u;

/** Short of room, it gives up the domain first and then its middle, never its end. */
export function HostName({ card, struck }: { card: Card; struck: boolean }): ReactNode {
  const { name, distinct, address } = card;
  const own = name.slice(0, distinct);
  const tail = own.search(TAIL);
  return (
    <span
      title={address && address !== name ? `${name} (${address})` : name}
      className={clsx("flex min-w-0 grow overflow-clip whitespace-pre", struck && "line-through")}
    >
      <span className="ellipsis font-medium">{own.slice(0, tail)}</span>
      <span className="shrink-0 font-medium">{own.slice(tail)}</span>
      <span className="w-0 grow ellipsis text-faint">{name.slice(distinct)}</span>
    </span>
  );
}
