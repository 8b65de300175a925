import { ChevronDown, MessageSquare, TriangleAlert, Users } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useEditor } from "@/components/editor/store.ts";
import { SaveRevisionDialog } from "@/components/review/save-revision-dialog.tsx";
import { discuss, useDiscussion } from "@/components/review/threads/discussion.ts";
import { ThreadsDialog } from "@/components/review/threads/threads-dialog.tsx";
import { Button, buttonClass } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { Menu, MenuItem, MenuSection } from "@/components/ui/menu.tsx";
import { DialogButton } from "../action-dialog.tsx";
import { api } from "../api.ts";
import { StateBadge } from "../badges.tsx";
import { describeTask } from "../home/tasks.ts";
import { useLive } from "../live.ts";
import { planPath, revisionPath } from "../paths.ts";
import { PLAN_PAGES } from "../plan-frame.tsx";
import { useMay, useTeamPlan } from "../plan-gate.tsx";
import { tabId } from "../sync/tidings.ts";
import { UnsentNotice, useParcels } from "../sync/unsent-notices.tsx";

const MOST_HOSTS_TOLD = 50;
const SELECTION_PAUSE_MS = 300;

/** What a member has in the editor's top bar. */
export function MemberActions(): ReactNode {
  const { id, awaits } = useTeamPlan();
  const discussion = useDiscussion();
  const open = discussion.threads.filter(({ resolvedBy }) => !resolvedBy).length;
  useTellingSelection(id);
  return (
    <>
      <LeftBehind />
      {awaits && (
        <a href={revisionPath(id, awaits.revision)} className={`${buttonClass()} max-xl:hidden`}>
          <span className="size-1.5 rounded-full bg-accent" />
          {describeTask(awaits)}
        </a>
      )}
      <Button
        variant="ghost"
        icon={MessageSquare}
        aria-label={`Comments, ${open} open`}
        title="Comments"
        className="-mx-1 px-2!"
        onClick={() => discuss({ kind: "plan" })}
      >
        {open > 0 && open}
      </Button>
      <TeamMenu />
      <ThreadsDialog discussion={discussion} />
    </>
  );
}

function useTellingSelection(plan: string): void {
  const selection = useEditor((state) => state.selection);
  const stream = useLive((live) => live.stream);
  useEffect(() => {
    if (!stream) return;
    const hosts = [...selection].slice(0, MOST_HOSTS_TOLD);
    // A stream that was lost is replaced, and the new one is told afresh.
    const tell = (): unknown =>
      api("PUT /plans/:plan/presence/:stream", { plan, stream, hosts }).catch(() => {});
    const timer = setTimeout(tell, SELECTION_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [plan, stream, selection]);
}

function TeamMenu(): ReactNode {
  const { id, latest } = useTeamPlan();
  const mayEdit = useMay("edit");
  const [anchor, setAnchor] = useState<Element | null>(null);
  const [saving, setSaving] = useState(false);
  return (
    <>
      <Button icon={Users} aria-haspopup onClick={(event) => setAnchor(event.currentTarget)}>
        <span className="max-sm:sr-only">Team</span>
        <ChevronDown className="-mr-1 text-faint max-sm:hidden" />
      </Button>
      {anchor && (
        <Menu label="Team" placement="bottom end" anchor={anchor} onClose={() => setAnchor(null)}>
          {(mayEdit || latest) && (
            <MenuSection>
              {mayEdit && <MenuItem onAction={() => setSaving(true)}>Name a revision…</MenuItem>}
              {latest && (
                <MenuItem href={revisionPath(id, latest.number)} aside={<StateBadge of={latest} />}>
                  {`Revision ${latest.number}: ${latest.name}`}
                </MenuItem>
              )}
            </MenuSection>
          )}
          <MenuSection>
            {PLAN_PAGES.map(({ page, title }) => (
              <MenuItem key={page} href={planPath(id, page)}>
                {title}
              </MenuItem>
            ))}
          </MenuSection>
        </Menu>
      )}
      {saving && <SaveRevisionDialog onClose={() => setSaving(false)} />}
    </>
  );
}

/** Edits of other tabs, or from before a change of role or a restored backup. */
function LeftBehind(): ReactNode {
  const { id, epoch } = useTeamPlan();
  const mayEdit = useMay("edit");
  const parcels = useParcels(id).filter(({ tab }) => tab !== tabId());
  if (parcels.length === 0) return null;
  const dialog = (close: () => void): ReactNode => (
    <Dialog title="Unsent edits" description="The plan on screen lacks them." onClose={close}>
      {parcels.map((parcel) => (
        <UnsentNotice
          key={parcel.tab}
          parcel={parcel}
          canOpen={mayEdit && parcel.epoch === epoch}
        />
      ))}
    </Dialog>
  );
  return (
    <DialogButton icon={TriangleAlert} className="text-warning!" dialog={dialog}>
      <span className="max-sm:sr-only">Unsent edits</span>
    </DialogButton>
  );
}
