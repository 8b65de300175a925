import { agree } from "../../topology/wording.ts";

/** The verb for services or components by their titles, where "application pods" is plural alone. */
export function agreeWith(
  items: readonly { readonly title: string }[],
  one: string,
  many: string,
): string {
  return items[0]?.title.endsWith(" pods") ? many : agree(items, one, many);
}
