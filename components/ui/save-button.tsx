import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { download } from "./download.ts";
import { useTask } from "./use-task.ts";

interface SaveButtonProps {
  file: string;
  /** Asked for only once the button is pressed. */
  content: () => Promise<string | Uint8Array> | string;
  primary?: boolean;
  children: ReactNode;
}

export function SaveButton({ file, content, primary, children }: SaveButtonProps): ReactNode {
  const { busy, error, run } = useTask();
  return (
    <>
      {error && (
        <span role="alert" className="text-xs text-error">
          {error}
        </span>
      )}
      <Button
        icon={Download}
        busy={busy}
        {...(primary ? { variant: "primary" } : { size: "sm" })}
        onClick={() => run(async () => download(file, await content()))}
      >
        {children}
      </Button>
    </>
  );
}
