import { CloudOff } from "lucide-react";
import type { ReactNode } from "react";
import { useMe } from "@/components/account/session.ts";
import { light } from "@/components/editor/store.ts";
import { Badge } from "@/components/ui/badge.tsx";
import { groupBy } from "@/lib/inventory/group-by.ts";
import { listOf } from "@/lib/topology/wording.ts";
import { Avatar } from "./avatar.tsx";
import { useLive } from "./live.ts";

const MOST_FACES = 4;

/** Who else has the plan open. Pointing at one lights the hosts that they have selected. */
export function PresenceBar(): ReactNode {
  const me = useMe();
  const connection = useLive((live) => live.connection);
  const people = useLive((live) => live.people).filter(({ person }) => person.id !== me?.id);
  const others = [...groupBy(people, ({ person }) => person.id).values()];
  const unseen = others.slice(MOST_FACES).map(([{ person }]) => person.name);
  return (
    <>
      <span role="status" aria-label="Connection" className="flex">
        {connection === "offline" ? (
          <Badge
            tone="warning"
            title="Reconnecting. Your edits are kept in this browser meanwhile."
          >
            <CloudOff />
            Offline
          </Badge>
        ) : (
          <span className="sr-only">{connection === "online" ? "Live" : "Connecting"}</span>
        )}
      </span>
      <ul aria-label="Also here" className="flex items-center gap-1 px-1 empty:hidden">
        {others.slice(0, MOST_FACES).map((tabs) => {
          const [{ person }] = tabs;
          const hosts = tabs.flatMap((tab) => tab.hosts);
          const label = hosts.length > 0 ? `${person.name}, at ${listOf(hosts)}` : person.name;
          return (
            <li
              key={person.id}
              title={label}
              onPointerEnter={() => light(hosts)}
              onPointerLeave={() => light()}
            >
              <Avatar person={person} />
              <span className="sr-only">{label}</span>
            </li>
          );
        })}
        {unseen.length > 0 && (
          <li title={unseen.join(", ")} className="text-xs text-faint">
            +{unseen.length}
          </li>
        )}
      </ul>
    </>
  );
}
