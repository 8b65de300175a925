"use client";

import { clsx } from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { ListBox, ListBoxItem } from "react-aria-components/ListBox";
import { Popover } from "react-aria-components/Popover";
import { OPTION, OVERLAY } from "./overlay-style.ts";

export interface Option<Id extends string = string> {
  readonly id: Id;
  readonly label: string;
  readonly description?: string;
}

/** What drops down from a select or a combo box. An option is named by all that it shows. */
export function OptionList({ options }: { options: readonly Option[] }): ReactNode {
  return (
    <Popover offset={4} className={clsx(OVERLAY, "flex max-w-md min-w-(--trigger-width)")}>
      <ListBox className="max-h-80 w-full overflow-y-auto p-1 outline-none">
        {options.map(({ id, label, description }) => (
          <ListBoxItem key={id} id={id} textValue={label} className={clsx(OPTION, "group")}>
            <span className="flex min-w-0 grow flex-col wrap-anywhere">
              <span>{label}</span>
              {description && <span className="text-xs text-muted">{description}</span>}
            </span>
            <Check className="invisible text-accent group-data-selected:visible" />
          </ListBoxItem>
        ))}
      </ListBox>
    </Popover>
  );
}
