import type { ComponentProps, ReactNode } from "react";
import { Button } from "./button.tsx";

/** Cancel, then the button that submits the dialog, which takes the other props. */
export function DialogButtons({
  onClose,
  ...submit
}: ComponentProps<typeof Button> & { onClose: () => void }): ReactNode {
  return (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" variant="primary" {...submit} />
    </>
  );
}
