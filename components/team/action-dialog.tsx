import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { useAction } from "./api.ts";
import { Failure } from "./loaded.tsx";

interface Question {
  title: string;
  description?: ReactNode;
  /** The main button's label. */
  confirm: string;
  danger?: boolean;
  disabled?: boolean;
  work: () => Promise<unknown>;
  children?: ReactNode;
}

/** Closes once its work has succeeded, and otherwise keeps what was typed and says why. */
export function ActionDialog(props: Question & { onClose: () => void }): ReactNode {
  const { title, description, confirm, danger, disabled, work, onClose, children } = props;
  const action = useAction();
  return (
    <Dialog
      title={title}
      description={description}
      onClose={onClose}
      onSubmit={() => disabled || action.run(work, onClose)}
      footer={
        <DialogButtons
          onClose={onClose}
          variant={danger ? "danger" : "primary"}
          busy={action.busy}
          disabled={disabled}
        >
          {confirm}
        </DialogButtons>
      }
    >
      {(children || action.error) && (
        <>
          {children}
          <Failure of={action} />
        </>
      )}
    </Dialog>
  );
}

/** A button that opens a dialog. */
export function DialogButton({
  dialog,
  ...button
}: ComponentProps<typeof Button> & { dialog: (close: () => void) => ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {open && dialog(() => setOpen(false))}
    </>
  );
}

/** A button that asks before it acts. */
export function ConfirmButton({
  ask,
  ...button
}: ComponentProps<typeof Button> & { ask: Question }): ReactNode {
  return <DialogButton {...button} dialog={(close) => <ActionDialog {...ask} onClose={close} />} />;
}
