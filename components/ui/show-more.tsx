import { type ReactNode, useState } from "react";
import { Button } from "./button.tsx";

/** How many of a long list to show, and the function that shows more. */
export function useMost(first: number): [most: number, showMore: () => void] {
  const [most, setMost] = useState(first);
  return [most, () => setMost(most * 4)];
}

interface ShowMoreProps {
  left: number;
  onClick: () => void;
  /** It is the last row of a table with this many columns. */
  columns?: number;
}

/** A long list unfolds on request, so that its length costs the page nothing. */
export function ShowMore({ left, onClick, columns }: ShowMoreProps): ReactNode {
  if (left <= 0) return null;
  const button = (
    <Button variant="ghost" size="sm" className="w-full" onClick={onClick}>
      Show more ({left.toLocaleString("en-US")} left)
    </Button>
  );
  if (!columns) return button;
  return (
    <tr>
      <td colSpan={columns}>{button}</td>
    </tr>
  );
}
