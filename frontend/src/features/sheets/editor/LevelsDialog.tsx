import { msg, t } from "@lingui/core/macro";
import { useState } from "react";
import type { Skill } from "../../../api/schema.generated";
import { useTable } from "../../../live/table";
import { Dialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { rebased } from "./rows";

export const LISTS = {
  skills: { title: msg`Skills`, edit: msg`Edit skills` },
  spells: { title: msg`Spells`, edit: msg`Edit spells` },
};

export type List = keyof typeof LISTS;

/** Whatever else a row has, such as a spell's columns, goes back as it came. */
export type Rated = Skill;

interface Props {
  character: number;
  list: List;
  of: Rated[];
  onClose(): void;
}

/** There is always a blank row at the end. A row with no name is dropped. */
export function LevelsDialog({ character, list, of, onClose }: Props) {
  const { send } = useTable();
  const [opened] = useState(of);
  const [rows, setRows] = useState(of);
  const shown: Rated[] = [...rows, { name: "", level: 10 }];

  function edit(index: number, change: Partial<Rated>) {
    const edited = shown.map((row, n) => (n === index ? { ...row, ...change } : row));
    setRows(index < rows.length ? edited.slice(0, -1) : edited);
  }

  function save() {
    const named = rows.filter(({ name }) => name.trim());
    return send({ type: "edit_sheet", character, [list]: rebased(opened, named, of) }).then(
      onClose,
    );
  }

  return (
    <Dialog title={t(LISTS[list].edit)} onClose={onClose}>
      <Form submit={t`Save`} onSubmit={save}>
        {shown.map(({ name, level }, index) => (
          <div key={index} className="rated">
            <input
              aria-label={t`Name ${{ row: index + 1 }}`}
              placeholder={t`Add one`}
              value={name}
              onChange={({ target }) => edit(index, { name: target.value })}
            />
            <input
              aria-label={t`Level ${{ row: index + 1 }}`}
              type="number"
              required={Boolean(name)}
              defaultValue={level}
              onChange={({ target }) => edit(index, { level: Number(target.value) })}
            />
          </div>
        ))}
        <small>{t`Clear a name to remove it.`}</small>
      </Form>
    </Dialog>
  );
}
