import { type ReactNode, Suspense } from "react";
import { ExportDialog } from "@/components/export/export-dialog.tsx";
import { lazyPart } from "@/components/ui/lazy-part.ts";
import { Palette } from "../actions/palette.tsx";
import { RefusalDialog } from "../refusal-dialog.tsx";
import { useEditor } from "../store.ts";

const ConvertDialog = lazyPart(
  () => import("@/components/convert/convert-dialog.tsx"),
  "ConvertDialog",
);

export function Dialogs(): ReactNode {
  const dialog = useEditor((state) => state.dialog);
  const refusal = useEditor((state) => state.refusal);
  return (
    <>
      {dialog === "palette" && <Palette />}
      {dialog === "export" && <ExportDialog />}
      <Suspense>{dialog === "convert" && <ConvertDialog />}</Suspense>
      {refusal && <RefusalDialog refusal={refusal} />}
    </>
  );
}
