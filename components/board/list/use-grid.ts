import { useVirtualizer } from "@tanstack/react-virtual";
import { type RefObject, useLayoutEffect, useState } from "react";

/** A card and the gap below it, as `.board-grid` draws them. */
export const ROW_HEIGHT = 50;
const LEAST_WIDTH = 200;
const NARROW_WIDTH = 180;

interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** Measured here, since a container query on each list would slow every layout. */
  readonly narrow: boolean;
  /** The cards to render, in order: those in or near view, and the one that holds the focus. */
  readonly indexes: readonly number[];
}

export function useGrid(scroller: RefObject<HTMLElement | null>, size: number, kept: number): Grid {
  const { columns, narrow } = useRoom(scroller);
  const rows = Math.ceil(size / columns);
  const virtualizer = useVirtualizer({
    count: rows,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 1,
  });
  const indexes = virtualizer
    .getVirtualIndexes()
    .flatMap((row) => Array.from({ length: columns }, (_, column) => row * columns + column))
    .filter((index) => index < size && index !== kept);
  return { columns, rows, narrow, indexes: [...indexes, kept].sort((a, b) => a - b) };
}

function useRoom(scroller: RefObject<HTMLElement | null>): Pick<Grid, "columns" | "narrow"> {
  const [columns, setColumns] = useState(1);
  const [narrow, setNarrow] = useState(false);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const measure = (): void => {
      setColumns(Math.floor(element.offsetWidth / LEAST_WIDTH) || 1);
      setNarrow(element.offsetWidth < NARROW_WIDTH);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [scroller]);
  return { columns, narrow };
}
