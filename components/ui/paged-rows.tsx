import type { ReactNode } from "react";
import { Rows } from "./rows.tsx";
import { ShowMore, useMost } from "./show-more.tsx";

export function PagedRows<T>(props: {
  items: readonly T[];
  first: number;
  empty: string;
  row: (item: T) => ReactNode;
}): ReactNode {
  const { items, first, empty, row } = props;
  const [most, showMore] = useMost(first);
  return (
    <div className="flex flex-col gap-1">
      <Rows empty={empty}>{items.slice(0, most).map(row)}</Rows>
      <ShowMore left={items.length - most} onClick={showMore} />
    </div>
  );
}
