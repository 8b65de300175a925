import { type ReactNode, useState } from "react";
import { Badge } from "@/components/ui/badge.tsx";
import { Prose } from "@/components/ui/prose.tsx";
import { SeverityIcon } from "@/components/ui/severity-icon.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import type { Tone } from "@/components/ui/tone.ts";
import { type ConversionReport, type Note, OUTCOMES, TO_DO } from "@/lib/plan/convert/model.ts";
import { NameList } from "./name-list.tsx";

const TITLES = { ...OUTCOMES, toDo: TO_DO };

type Part = keyof typeof TITLES;

const TONES: Record<Part, Tone> = {
  carried: "ok",
  changed: "info",
  lost: "warning",
  toDo: "error",
};

export function ReportView({ report }: { report: ConversionReport }): ReactNode {
  const [part, setPart] = useState<Part>("carried");
  const notesOf = (id: Part): Note[] => report.notes.filter(({ outcome }) => outcome === id);
  const sizeOf = (id: Part): number => (id === "toDo" ? report.toDo : notesOf(id)).length;
  const tabs = (Object.keys(TITLES) as Part[]).map((id) => ({
    id,
    label: (
      <>
        {TITLES[id]}
        <Badge tone={sizeOf(id) > 0 ? TONES[id] : "neutral"}>{sizeOf(id)}</Badge>
      </>
    ),
  }));
  return (
    <div className="flex min-h-0 grow flex-col rounded-lg border">
      <Tabs
        label="Report"
        tabs={tabs}
        value={part}
        onChange={setPart}
        className="overflow-x-auto border-b px-3"
      />
      <div
        key={part}
        role="tabpanel"
        aria-label={TITLES[part]}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className="grow overflow-y-auto -outline-offset-2"
      >
        {part === "toDo" ? <ToDo messages={report.toDo} /> : <Notes notes={notesOf(part)} />}
      </div>
    </div>
  );
}

function Notes({ notes }: { notes: readonly Note[] }): ReactNode {
  if (notes.length === 0) return <p className="p-3 text-muted">Nothing.</p>;
  return (
    <dl className="divide-y">
      {notes.map(({ subject, detail, hosts, groups, variables }) => (
        <div key={subject + detail} className="grid gap-x-4 px-3 py-2 sm:grid-cols-[11rem_1fr]">
          <dt className="font-medium">{subject}</dt>
          <dd className="flex min-w-0 flex-col gap-1 wrap-anywhere">
            <Prose text={detail} />
            <NameList label="Hosts" names={hosts} />
            <NameList label="Groups" names={groups} />
            <NameList label="Variables" names={variables} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function ToDo({ messages }: { messages: readonly string[] }): ReactNode {
  return (
    <div className="flex flex-col gap-2 p-3">
      <p className="text-muted">
        {messages.length > 0
          ? "Slipway makes up no value. These wait among the new draft's findings."
          : "The new plan has no errors."}
      </p>
      <ul className="flex flex-col gap-2 empty:hidden">
        {messages.map((message) => (
          <li key={message} className="flex items-start gap-2 wrap-anywhere">
            <SeverityIcon severity="error" className="mt-0.5" />
            <Prose text={message} />
          </li>
        ))}
      </ul>
    </div>
  );
}
