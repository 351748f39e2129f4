import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { onDemand } from "../../ui/onDemand";
import { type Part, PARTS, partsOf } from "./parts";

const SheetDialog = onDemand(() => import("./SheetDialog"));

/** A button for each part of the sheet, or `only` one. "sheet" opens at the first part. */
export function SheetButtons({ of, only }: { of: CharacterView; only?: Part | "sheet" }) {
  // It stays with whom it was opened for, though the turn pass to the viewer's other character.
  const [open, setOpen] = useState<{ id: number; part: Part }>();
  const character = useTable().state.characters[open?.id ?? 0];
  return (
    <>
      {(only ? [only] : partsOf(of)).map((part) => (
        <button
          key={part}
          aria-keyshortcuts={part === "sheet" ? "c" : undefined}
          onClick={() => setOpen({ id: of.id, part: part === "sheet" ? "rolls" : part })}
        >
          {part === "sheet" ? t`Sheet` : t(PARTS[part])}
        </button>
      ))}
      {open && character?.controls && (
        <SheetDialog character={character} part={open.part} onClose={() => setOpen(undefined)} />
      )}
    </>
  );
}
