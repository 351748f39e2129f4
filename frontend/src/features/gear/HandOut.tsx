import { t } from "@lingui/core/macro";
import { useState } from "react";
import { useCatalog } from "../../api/catalog";
import type { HandOut as Command } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Check, Field, Form, SelectField, type Values } from "../../ui/Form";
import { commaList } from "../../ui/format";
import { GrenadeOptions } from "../blasts/GrenadeOptions";

export function HandOut() {
  const { state, send } = useTable();
  const grenades = useCatalog()?.grenades;
  const [done, setDone] = useState("");

  async function handOut(values: Values) {
    const characters = values.all("characters").map(Number);
    setDone("");
    if (!characters.length) throw new Error(t`Choose who gets them.`);
    const [grenade, count] = [values.text("grenade") as Command["grenade"], values.number("count")];
    await send({ type: "hand_out", characters, grenade, count });
    const names = commaList(characters.map((id) => state.characters[id]?.name));
    setDone(`${names}: ${count} × ${grenades?.[grenade]?.name}.`);
  }

  return (
    <Form submit={t`Hand them out`} onSubmit={handOut}>
      <div className="row fields">
        <SelectField label={t`Grenade`} name="grenade">
          <GrenadeOptions of={grenades} />
        </SelectField>
        <Field
          label={t`How many each`}
          name="count"
          type="number"
          min={1}
          max={50}
          defaultValue={1}
          required
        />
      </div>
      <div className="columns">
        {Object.values(state.characters).map(({ id, name }) => (
          <Check key={id} label={name} name="characters" value={id} />
        ))}
      </div>
      <p role="status">{done}</p>
    </Form>
  );
}
