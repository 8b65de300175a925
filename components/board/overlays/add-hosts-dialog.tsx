import { ScanSearch, Sheet } from "lucide-react";
import { type ReactNode, useState } from "react";
import { runQuery, usePlanQuery } from "@/components/editor/query.ts";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { TextArea } from "@/components/ui/text-area.tsx";
import { agree, count, listOf } from "@/lib/topology/wording.ts";
import { perform } from "../moves/perform.ts";
import { openOverlay } from "../store.ts";
import type { HostList } from "../view/read-host-list.ts";

export function AddHostsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [text, setText] = useState("");
  const { data: list } = usePlanQuery("board", "newHosts", text);
  const amount = list?.hosts.length ?? 0;

  async function add(): Promise<void> {
    // The list on screen may be a keystroke behind.
    const { hosts } = await runQuery("board", "newHosts", text);
    if (hosts.length === 0) return;
    const done = `Added ${count(hosts.length, "spare host")}.`;
    if (await perform([{ type: "add", hosts }], done)) onClose();
  }

  return (
    <Dialog
      title="Add hosts"
      description="They wait among the spare hosts until you give them a role."
      onClose={onClose}
      onSubmit={add}
      footer={
        <DialogButtons onClose={onClose}>
          {amount > 0 ? `Add ${count(amount, "host")}` : "Add"}
        </DialogButtons>
      }
    >
      <TextArea
        label="Host names"
        autoFocus
        mono
        rows={6}
        placeholder={"master[1:3].example.com\napp[01:20].example.com\nlb.example.com"}
        description={describe(list)}
        error={list?.error}
        value={text}
        onChange={setText}
      />
      <div className="flex flex-wrap items-center gap-2">
        <span className="w-full text-xs text-faint">
          Or bring addresses, zones and hardware too:
        </span>
        <Button size="sm" icon={Sheet} onClick={() => openOverlay({ kind: "host-list" })}>
          Import a host list
        </Button>
        <Button size="sm" icon={ScanSearch} onClick={() => openOverlay({ kind: "facts" })}>
          Import gathered facts
        </Button>
      </div>
    </Dialog>
  );
}

function describe(list: HostList | undefined): string {
  const { hosts = [], known = [] } = list ?? {};
  const names = hosts.map(({ name }) => name);
  const parts = [
    names.length > 3 ? `${names[0]}, ${names[1]} … ${names.at(-1)}.` : names.join(", "),
    known.length > 0 && `${listOf(known)} ${agree(known, "is", "are")} in the plan already.`,
  ];
  return (
    parts.filter(Boolean).join(" ") ||
    "Type or paste names. A range such as [01:20] stands for many. Ctrl+Enter adds them."
  );
}
