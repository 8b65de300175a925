import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DialogButtons } from "@/components/ui/dialog-buttons.tsx";
import { TextField } from "@/components/ui/text-field.tsx";

export interface Question {
  readonly title: string;
  readonly description?: string;
  readonly label: string;
  readonly help?: string;
  readonly suggestion?: string;
  readonly placeholder?: string;
  readonly confirm: string;
  readonly onAnswer: (answer: string) => Promise<void>;
}

export function AskDialog(props: Question & { onClose: () => void }): ReactNode {
  const { title, description, label, help, suggestion = "", confirm, onAnswer, onClose } = props;
  const [answer, setAnswer] = useState(suggestion);
  return (
    <Dialog
      title={title}
      description={description}
      onClose={onClose}
      onSubmit={() => {
        onClose();
        void onAnswer(answer.trim());
      }}
      footer={
        <DialogButtons onClose={onClose} disabled={answer.trim() === ""}>
          {confirm}
        </DialogButtons>
      }
    >
      <TextField
        autoFocus
        label={label}
        description={help}
        placeholder={props.placeholder}
        value={answer}
        onChange={setAnswer}
        onFocus={({ target }) => target instanceof HTMLInputElement && target.select()}
      />
    </Dialog>
  );
}
