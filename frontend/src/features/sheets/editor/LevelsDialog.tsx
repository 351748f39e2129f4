import { msg, t } from "@lingui/core/macro";
import { useId, useState } from "react";
import { useCatalog } from "../../../api/catalog";
import type { Trait } from "../../../api/schema.generated";
import { useTable } from "../../../live/table";
import { Dialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { rebased } from "./rows";

export const LISTS = {
  skills: { title: msg`Skills`, edit: msg`Edit skills` },
  spells: { title: msg`Spells`, edit: msg`Edit spells` },
  traits: { title: msg`Traits`, edit: msg`Edit traits` },
};

export type List = keyof typeof LISTS;

/** Whatever else a row has, such as a spell's columns, goes back as it came. */
export type Rated = Trait;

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
  const automated = useCatalog()?.traits ?? [];
  const id = useId();
  const className = list === "traits" ? "rated with-control" : "rated";
  const shown: Rated[] = [...rows, { name: "", level: list === "traits" ? 1 : 10 }];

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
        {list === "traits" && (
          <div className={`${className} label`} aria-hidden>
            <span>{t`Name`}</span>
            <span>{t`Level`}</span>
            <span>{t`Control`}</span>
          </div>
        )}
        {shown.map(({ name, level, self_control }, index) => (
          <div key={index} className={className}>
            <input
              aria-label={t`Name ${{ row: index + 1 }}`}
              placeholder={t`Add one`}
              list={list === "traits" ? id : undefined}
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
            {list === "traits" && (
              <input
                aria-label={t`Self-control ${{ row: index + 1 }}`}
                type="number"
                min={3}
                max={18}
                defaultValue={self_control ?? ""}
                onChange={({ target }) =>
                  edit(index, { self_control: Number(target.value) || null })
                }
              />
            )}
          </div>
        ))}
        <datalist id={id}>
          {automated.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </datalist>
        <small>
          {t`Clear a name to remove it.`}{" "}
          {list === "traits" &&
            t`The suggested traits are those that the rules use. Control is a disadvantage’s self-control number.`}
        </small>
      </Form>
    </Dialog>
  );
}
