import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "@/components/ui/badge.tsx";
import { Checkbox } from "@/components/ui/checkbox.tsx";
import { CodeBlock } from "@/components/ui/code-block.tsx";
import { Row, Rows } from "@/components/ui/rows.tsx";
import { Section } from "@/components/ui/section.tsx";
import { Select } from "@/components/ui/select.tsx";
import { TextField } from "@/components/ui/text-field.tsx";
import { LINK_DAYS_MAX, NAME_MAX } from "@/lib/plan/team/limits.ts";
import type { Pass } from "@/lib/plan/team/replies.ts";
import { count } from "@/lib/topology/wording.ts";
import { ActionDialog, ConfirmButton, DialogButton } from "../action-dialog.tsx";
import { api, useApi } from "../api.ts";
import { Loaded } from "../loaded.tsx";
import { planPath } from "../paths.ts";
import { ShownOnce } from "../shown-once.tsx";
import { Ago, describeExpiry } from "../times.tsx";

const KINDS = {
  links: {
    title: "Share links",
    noun: "link",
    about:
      "Whoever holds one can read the plan without an account, but not its secrets or comments.",
    days: "7",
  },
  tokens: {
    title: "API tokens",
    noun: "token",
    about:
      "With one, CI can pull this plan's approved inventory, secrets included, or push a proposal.",
    days: "90",
  },
};

const LIFETIMES = [1, 7, 30, 90, LINK_DAYS_MAX].map((days) => ({
  id: `${days}`,
  label: count(days, "day"),
}));

interface PassesProps {
  plan: string;
  kind: keyof typeof KINDS;
}

interface Made {
  readonly id: string;
  readonly value: string;
}

export function Passes(props: PassesProps & { children?: ReactNode }): ReactNode {
  const { plan, kind, children } = props;
  const { title, noun, about } = KINDS[kind];
  const passes = useApi(`GET /plans/:plan/${kind}`, { plan });
  const [made, setMade] = useState<Made | null>(null);
  const isShown = made && passes.data?.some(({ id }) => id === made.id);
  const create = (
    <DialogButton
      icon={Plus}
      dialog={(close) => <NewPassDialog plan={plan} kind={kind} onMade={setMade} onClose={close} />}
    >
      New {noun}
    </DialogButton>
  );
  return (
    <Section title={title} about={about} actions={create}>
      {children}
      {isShown && <ShownOnce label={`New ${noun}`} value={made.value} />}
      {isShown && kind === "tokens" && (
        <CodeBlock
          title="With the token in SLIPWAY_TOKEN"
          code={`slipway pull ${location.origin}${planPath(plan)} --out inventory`}
        />
      )}
      <Loaded query={passes}>
        {(list) => (
          <Rows empty={`This plan has no ${noun}s.`}>
            {list.map((pass) => (
              <PassRow key={pass.id} plan={plan} kind={kind} pass={pass} />
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}

function PassRow({ plan, kind, pass }: PassesProps & { pass: Pass }): ReactNode {
  const { id, label, access, createdBy, expiresAt, usedAt } = pass;
  const detail = (
    <>
      Made by {createdBy.name} · {describeExpiry(expiresAt)} ·{" "}
      {usedAt ? (
        <>
          Used <Ago at={usedAt} />
        </>
      ) : (
        "Never used"
      )}
    </>
  );
  return (
    <Row title={label} detail={detail}>
      {access !== "view" && <Badge>{access === "push" ? "Pull and push" : "Pull"}</Badge>}
      <ConfirmButton
        variant="ghost"
        aria-label={`Revoke ${label}`}
        ask={{
          title: `Revoke “${label}”?`,
          description: "It stops working at once, and for good.",
          confirm: "Revoke",
          danger: true,
          work: () => api(`DELETE /plans/:plan/${kind}/:pass`, { plan, pass: id }),
        }}
      >
        Revoke
      </ConfirmButton>
    </Row>
  );
}

function NewPassDialog(
  props: PassesProps & { onMade: (made: Made) => void; onClose: () => void },
): ReactNode {
  const { plan, kind, onMade, onClose } = props;
  const [label, setLabel] = useState("");
  const [days, setDays] = useState(KINDS[kind].days);
  const [mayPush, setMayPush] = useState(false);

  async function make(): Promise<void> {
    const terms = { plan, label, days: Number(days) };
    if (kind === "links") {
      const { id, url } = await api("POST /plans/:plan/links", terms);
      return onMade({ id, value: url });
    }
    const access = mayPush ? "push" : "pull";
    const { id, token } = await api("POST /plans/:plan/tokens", { ...terms, access });
    onMade({ id, value: token });
  }

  return (
    <ActionDialog title={`New ${KINDS[kind].noun}`} confirm="Create" work={make} onClose={onClose}>
      <TextField
        label="Label"
        description="Who or what it is for."
        autoFocus
        isRequired
        maxLength={NAME_MAX}
        value={label}
        onChange={setLabel}
      />
      <Select label="Expires in" options={LIFETIMES} value={days} onChange={setDays} />
      {kind === "tokens" && (
        <Checkbox isSelected={mayPush} onChange={setMayPush}>
          It may push proposals too
        </Checkbox>
      )}
    </ActionDialog>
  );
}
