/** The class of a link or button that must not draw the eye. */
export const QUIET_LINK =
  "max-w-full truncate py-1 text-left text-faint underline decoration-line-strong underline-offset-2 hover:text-ink hover:decoration-current";
