import { msg, t } from "@lingui/core/macro";
import { useId, useState } from "react";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Check, Field, Form, SelectField, type Values } from "../../ui/Form";
import { translated, verbatim } from "../../ui/labels";
import { Stepper } from "../../ui/Stepper";
import { CharacterPicker, pickedCharacters } from "../party/CharacterPicker";
import { nameFor, useCheckNames } from "./names";
import { secrecyOf } from "./rolling";

/** By the names that the server rolls them by, which are ids in any language. */
const USUAL = {
  Perception: msg`Perception`,
  "Fright Check": msg`Fright Check`,
  Will: msg`Will`,
  HT: msg`HT`,
};

export function AskDialog({ onClose }: { onClose(): void }) {
  const { state, send } = useTable();
  const [typed, setTyped] = useState(t(USUAL.Perception));
  const [modifier, setModifier] = useState(0);
  const [secrecy, setSecrecy] = useState("open");
  const names = useCheckNames(Object.values(state.characters).filter(({ kind }) => kind === "pc"));
  const usual = Object.entries(translated(USUAL));
  const name = nameFor(
    typed,
    new Map([...usual.map(([id, label]) => [label, id] as const), ...names]),
  );
  const list = useId();

  const ask = async (values: Values) => {
    await send({
      type: "call_checks",
      characters: pickedCharacters(values),
      name,
      modifier,
      default: values.text("default"),
      reason: values.text("reason"),
      at_once: values.has("at_once"),
      ...secrecyOf(secrecy),
    });
    onClose();
  };

  return (
    <Dialog title={t`Ask for a roll`} onClose={onClose}>
      <Form submit={secrecy === "blind" ? t`Roll it blind` : t`Ask for it`} onSubmit={ask}>
        <CharacterPicker />
        <div className="row usual">
          {usual.map(([each, label]) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === name}
              onClick={() => setTyped(label)}
            >
              {label}
            </button>
          ))}
        </div>
        <div className="row fields">
          <Field
            label={t`Roll against`}
            placeholder={t`Any skill or attribute`}
            list={list}
            autoComplete="off"
            required
            value={typed}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Stepper label={t`Modifier`} value={modifier} onChange={setModifier} />
        </div>
        <datalist id={list}>
          {[...names.keys()].sort().map((each) => (
            <option key={each}>{each}</option>
          ))}
        </datalist>
        {!Object.hasOwn(USUAL, name) && (
          <Field
            label={t`Default`}
            name="default"
            placeholder={verbatim("DX-5")}
            hint={t`For those who lack the skill. Without one, they do not roll.`}
            maxLength={200}
          />
        )}
        <Field label={t`Reason`} name="reason" placeholder={t`Optional`} maxLength={200} />
        <SelectField
          label={t`Seen by`}
          value={secrecy}
          onChange={({ target }) => setSecrecy(target.value)}
        >
          <option value="open">{t`Everyone`}</option>
          <option value="private">{t`Each player sees only his own`}</option>
          <option value="blind">{t`Only me (blind)`}</option>
        </SelectField>
        {secrecy === "blind" ? (
          <small>{t`The server rolls at once, and no player is told.`}</small>
        ) : (
          <Check
            label={t`At once`}
            hint={t`The server rolls, and nobody is asked.`}
            name="at_once"
          />
        )}
      </Form>
    </Dialog>
  );
}
