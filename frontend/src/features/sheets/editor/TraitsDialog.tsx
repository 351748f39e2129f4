import { t } from "@lingui/core/macro";
import { useId, useState } from "react";
import { useCatalog } from "../../../api/catalog";
import type { ShownTrait } from "../../../api/schema.generated";
import { useTable } from "../../../live/table";
import { Dialog } from "../../../ui/Dialog";
import { Field, Form } from "../../../ui/Form";
import { verbatim } from "../../../ui/labels";
import { modifiersText, readModifiers } from "../traitWords";
import { rebased } from "./rows";

/** The server keeps the rest. With its details, it can tell a row from its namesakes. */
type Typed = Pick<ShownTrait, "name" | "level" | "self_control" | "modifiers" | "notes">;

const typed = ({ name, level, self_control, modifiers, notes }: ShownTrait): Typed => ({
  name,
  level,
  self_control,
  modifiers,
  notes,
});

interface Props {
  character: number;
  of: ShownTrait[];
  onClose(): void;
}

/** There is always a blank row at the end. A row with no name is dropped. */
export function TraitsDialog({ character, of, onClose }: Props) {
  const { send } = useTable();
  const [opened] = useState(of.map(typed));
  const [rows, setRows] = useState(opened);
  const known = useCatalog()?.traits ?? [];
  const names = useId();
  const shown: Typed[] = [...rows, { name: "", level: 1 }];

  function edit(index: number, change: Partial<Typed>) {
    const edited = shown.map((row, n) => (n === index ? { ...row, ...change } : row));
    setRows(index < rows.length ? edited.slice(0, -1) : edited);
  }

  function save() {
    const named = rows.filter(({ name }) => name.trim());
    const traits = rebased(opened, named, of.map(typed));
    return send({ type: "edit_sheet", character, traits }).then(onClose);
  }

  return (
    <Dialog title={t`Edit traits`} onClose={onClose}>
      <Form submit={t`Save`} onSubmit={save}>
        <div className="trait-row label" aria-hidden>
          <span>{t`Name`}</span>
          <span>{t`Level`}</span>
          <span>{t`Control`}</span>
        </div>
        {shown.map((trait, index) => (
          <Row
            key={index}
            trait={trait}
            row={index + 1}
            names={names}
            onEdit={(change) => edit(index, change)}
          />
        ))}
        <datalist id={names}>
          {known.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </datalist>
        <small>
          {t`Clear a name to remove it.`}{" "}
          {t`The suggested traits are those that the rules use. Control is a disadvantage’s self-control number.`}{" "}
          {t`Details may follow a name, as in ${{ example: verbatim("Vulnerability (Silver x2)") }}. DR and defenses follow the traits that give them.`}
        </small>
      </Form>
    </Dialog>
  );
}

interface RowProps {
  trait: Typed;
  row: number;
  /** The id of the list of suggestions. */
  names: string;
  onEdit(change: Partial<Typed>): void;
}

function Row({ trait, row, names, onEdit }: RowProps) {
  const [isOpen, setOpen] = useState(false);
  const notes = useId();
  const details = [modifiersText(trait.modifiers), trait.notes].filter(Boolean).join("; ");
  return (
    <div className="trait-row">
      <input
        aria-label={t`Name ${row}`}
        placeholder={t`Add one`}
        list={names}
        value={trait.name}
        onChange={({ target }) => onEdit({ name: target.value })}
      />
      <input
        aria-label={t`Level ${row}`}
        type="number"
        required={Boolean(trait.name)}
        defaultValue={trait.level}
        onChange={({ target }) => onEdit({ level: Number(target.value) })}
      />
      <input
        aria-label={t`Self-control ${row}`}
        type="number"
        min={3}
        max={18}
        defaultValue={trait.self_control ?? ""}
        onChange={({ target }) => onEdit({ self_control: Number(target.value) || null })}
      />
      <button
        type="button"
        aria-label={t`Details ${row}`}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        …
      </button>
      {isOpen ? (
        <div className="stack">
          <Field
            label={t`Modifiers`}
            placeholder={verbatim("Limited (Fire); Hardened 2")}
            defaultValue={modifiersText(trait.modifiers)}
            onChange={({ target }) => onEdit({ modifiers: readModifiers(target.value) })}
          />
          <div className="field">
            <label htmlFor={notes}>{t`Notes`}</label>
            <textarea
              id={notes}
              rows={2}
              maxLength={4000}
              defaultValue={trait.notes}
              onChange={({ target }) => onEdit({ notes: target.value })}
            />
          </div>
        </div>
      ) : (
        details && <small>{details}</small>
      )}
    </div>
  );
}
