import { Fragment, type ReactNode } from "react";

const VARIABLE_OR_LABEL = /(\b[a-z][a-z\d]*(?:_[a-z\d]+)+\b|\b[a-z][a-z\d./-]*=[\w.-]*\w)/i;

/** A finding's sentence, with variables and labels set as code. */
export function Prose({ text, className }: { text: string; className?: string }): ReactNode {
  return (
    <p className={className}>
      {text.split(VARIABLE_OR_LABEL).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a sentence never move
          <code key={index} className="inline-block font-mono text-[0.92em] font-normal">
            {part}
          </code>
        ),
      )}
    </p>
  );
}

/** Lets a line break after each _ and /, so that a long name does not take one to itself. */
export function Breakable({ text }: { text: string }): ReactNode {
  return (
    <span>
      {text.split(/(?<=[_/])/).map((part, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a sentence never move
        <Fragment key={index}>
          {index > 0 && <wbr />}
          {part}
        </Fragment>
      ))}
    </span>
  );
}
