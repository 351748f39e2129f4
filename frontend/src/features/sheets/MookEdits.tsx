import { t } from "@lingui/core/macro";
import { createContext, type ReactNode, use, useId, useState } from "react";
import type { CharacterView, Command } from "../../api/schema.generated";
import { TableContext, useTable } from "../../live/table";
import { Check } from "../../ui/Form";

const EDITS: Command["type"][] = [
  "edit_sheet",
  "edit_armor",
  "add_attack",
  "edit_attack",
  "remove_attack",
  "convert_hide",
  "edit_spell",
  "add_item",
  "edit_item",
  "remove_item",
];

/** Whether an edit is for one mook only. */
export const EditsOneMook = createContext(false);

/** Asks whom the edits made inside it are for, where a mook shares his sheet. */
export function MookEdits({ of, children }: { of: CharacterView; children: ReactNode }) {
  const table = useTable();
  const group = useId();
  const [aloneId, setAloneId] = useState(use(EditsOneMook) ? of.id : undefined);
  const alone = aloneId === of.id;
  const sharing = Object.values(table.state.characters).filter(
    ({ kind, controls }) => kind === "mook" && controls?.sheet === of.controls?.sheet,
  );
  const scoped = (command: Command) =>
    alone && EDITS.includes(command.type) ? { ...command, alone } : command;

  return (
    <TableContext
      value={{
        ...table,
        act: (command) => table.act(scoped(command)),
        change: (command) => table.change(scoped(command)),
        send: (command) => table.send(scoped(command)),
      }}
    >
      {table.isGm && of.kind === "mook" && sharing.length > 1 && (
        <div className="row" role="radiogroup" aria-label={t`Whom an edit is for`}>
          <Check
            type="radio"
            name={group}
            label={t`Edit all ${{ count: sharing.length }} who share this sheet`}
            checked={!alone}
            onChange={() => setAloneId(undefined)}
          />
          <Check
            type="radio"
            name={group}
            label={t`Edit only ${{ name: of.name }}`}
            checked={alone}
            onChange={() => setAloneId(of.id)}
          />
        </div>
      )}
      <EditsOneMook value={alone}>{children}</EditsOneMook>
    </TableContext>
  );
}
