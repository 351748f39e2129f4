import { t } from "@lingui/core/macro";
import { useId, useState } from "react";
import type { ContestSide } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Check, Field, Form, SelectField, type Values } from "../../ui/Form";
import { NamedOptions } from "../../ui/Options";
import { nameFor, useCheckNames } from "../checks/names";

function sideOf(values: Values, side: string): ContestSide {
  return {
    character: values.number(`${side}.character`),
    name: values.text(`${side}.check`),
    score: values.number(`${side}.score`),
    modifier: values.number(`${side}.modifier`),
  };
}

export function CallContest({ onDone }: { onDone(): void }) {
  const { send } = useTable();
  const [regular, setRegular] = useState(false);
  const call = (values: Values) =>
    send({
      type: "contest",
      title: values.text("title"),
      first: sideOf(values, "first"),
      second: sideOf(values, "second"),
      regular,
      extreme_scores: values.has("extreme"),
      at_once: values.has("at_once"),
    }).then(onDone);
  return (
    <Form submit={t`Call the contest`} onSubmit={call}>
      <div className="row fields">
        <Field
          label={t({ message: "About", context: "a contest is about" })}
          name="title"
          placeholder={t`Arm wrestling`}
          maxLength={200}
        />
        <SelectField
          label={t`Contest`}
          onChange={({ target }) => setRegular(target.value === "regular")}
        >
          <option value="quick">{t`Quick`}</option>
          <option value="regular">{t`Regular`}</option>
        </SelectField>
      </div>
      <SideFields side="first" title={t`First side`} />
      <SideFields side="second" title={t`Second side`} />
      {regular && (
        <Check
          label={t`Extreme Scores`}
          hint={t`19 against 16 becomes 13 against 10.`}
          name="extreme"
          defaultChecked
        />
      )}
      <Check label={t`Roll it all at once`} hint={t`Nobody is asked for a roll.`} name="at_once" />
    </Form>
  );
}

function SideFields({ side, title }: { side: string; title: string }) {
  const { characters } = useTable().state;
  const [id, setId] = useState(0);
  const list = useId();
  const names = useCheckNames(Object.values(characters).filter((each) => each.id === id));
  const [typed, setTyped] = useState("");
  return (
    <fieldset className="stack">
      <legend className="label">{title}</legend>
      <div className="row fields">
        <SelectField
          label={t`Who`}
          name={`${side}.character`}
          onChange={({ target }) => setId(Number(target.value))}
        >
          <option value="">{t`Just a number`}</option>
          <NamedOptions of={Object.values(characters)} />
        </SelectField>
        <Field
          label={id ? t`Attribute or skill` : t`Called`}
          name={`${side}.name`}
          list={list}
          onChange={({ target }) => setTyped(target.value)}
          placeholder={id ? t`ST` : t`The door`}
          maxLength={200}
        />
        <input type="hidden" name={`${side}.check`} value={nameFor(typed, names)} />
        <datalist id={list}>
          {[...names.keys()].map((each) => (
            <option key={each}>{each}</option>
          ))}
        </datalist>
      </div>
      <div className="row fields">
        <Field
          label={t`Score`}
          name={`${side}.score`}
          type="number"
          placeholder={id ? t`from the sheet` : ""}
          required={!id}
        />
        <Field label={t`Modifier`} name={`${side}.modifier`} type="number" placeholder="0" />
      </div>
    </fieldset>
  );
}
