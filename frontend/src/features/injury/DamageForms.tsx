import { t } from "@lingui/core/macro";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Check, Field, Form, SelectField, type Values } from "../../ui/Form";
import { verbatim } from "../../ui/labels";
import { NamedOptions } from "../../ui/Options";
import { useSheet } from "../sheets/sheet";
import { SourceFields, sourcesOf } from "./Sources";

interface Props {
  character: CharacterView;
  onClose(): void;
}

const Grazes = () => (
  <Field label={t`Grazes`} name="grazes" type="number" min={0} max={3} defaultValue={0} />
);

export function Damage({ character, onClose }: Props) {
  const { send } = useTable();
  const sheet = useSheet(character).data;

  const deal = (values: Values) =>
    send({
      type: "damage",
      target: character.id,
      damage: values.text("damage"),
      location: values.text("location") || null,
      grazes: values.number("grazes"),
      partly_impact: values.has("impact"),
      reason: values.text("cause"),
      sources: sourcesOf(values),
    }).then(onClose);

  return (
    <Form submit={t`Deal damage`} onSubmit={deal}>
      <div className="row fields">
        <Field label={t`Damage`} name="damage" placeholder={verbatim("2d+1 cr")} required />
        <SelectField label={t`Location`} name="location">
          <option value="">{t({ message: "Body", context: "hit location" })}</option>
          <option value="random">{t`Random`}</option>
          <option value="area">{t`Large area`}</option>
          <NamedOptions of={sheet?.body.locations} />
        </SelectField>
        <Grazes />
      </div>
      <SourceFields />
      <Field label={t`Cause`} name="cause" placeholder={t`a falling beam`} maxLength={200} />
      <Check
        label={t`Partly impact`}
        hint={t`Half Toughness counts, whatever the type.`}
        name="impact"
      />
    </Form>
  );
}

export function Collision({ character, onClose }: Props) {
  const { state, send } = useTable();

  const collide = (values: Values) =>
    send({
      type: "collide",
      target: character.id,
      speed: Number(values.text("speed")),
      other: Number(values.text("with")) || null,
      hp: values.number("hp"),
      hard: values.text("with") !== "soft",
      grazes: values.number("grazes"),
    }).then(onClose);

  return (
    <Form submit={t`Collide`} onSubmit={collide}>
      <div className="row fields">
        <SelectField label={t({ message: "With", context: "collide with" })} name="with">
          <option value="hard">{t`A wall, or hard ground`}</option>
          <option value="soft">{t`Something soft`}</option>
          {Object.values(state.characters)
            .filter(({ id }) => id !== character.id)
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </SelectField>
        <Field label={t`Or a thing’s HP`} name="hp" type="number" min={1} />
      </div>
      <div className="row fields">
        <Field label={t`Yards a second`} name="speed" type="number" min={1} required />
        <Grazes />
      </div>
    </Form>
  );
}
