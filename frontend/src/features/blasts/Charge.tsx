import { useState } from "react";
import { useCatalog } from "../../api/catalog";
import type { SetOff } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Field, Form, SelectField, type Values } from "../../ui/Form";
import type { Hex } from "../maps/geometry";
import { AreaFields, areaOf } from "./AreaFields";
import { GrenadeOptions } from "./GrenadeOptions";
import { AWARENESS, rulingsOf, VictimFields } from "./VictimFields";

/** In a hex, or else among victims whose distances are typed. */
export function Charge({ hex, onDone }: { hex?: Hex; onDone(): void }) {
  const { send } = useTable();
  const [grenade, setGrenade] = useState("");
  const grenades = useCatalog()?.grenades;

  const setOff = (values: Values) =>
    send({
      type: "set_off",
      ...(grenade
        ? { grenade: grenade as SetOff["grenade"] }
        : {
            name: values.text("name"),
            damage: values.text("damage") || null,
            area: areaOf(values),
          }),
      hex,
      victims: rulingsOf(values, "near"),
      awareness: values.text("awareness") as SetOff["awareness"],
      fuse: values.number("fuse"),
    }).then(onDone);

  return (
    <div className="stack">
      <SelectField
        label="It is"
        value={grenade}
        onChange={({ target }) => setGrenade(target.value)}
      >
        <option value="">Something of your own</option>
        <GrenadeOptions of={grenades} />
      </SelectField>
      <Form submit="Set it off" onSubmit={setOff}>
        {!grenade && (
          <>
            <div className="row fields">
              <Field label="Damage" name="damage" placeholder="6d cr ex [2d]" />
              <Field label="Called" name="name" placeholder="The charge" maxLength={100} />
            </div>
            <AreaFields />
          </>
        )}
        <div className="row fields">
          <SelectField label="Its victims are" name="awareness">
            {Object.entries(AWARENESS).map(([key, label]) => (
              <option key={key} value={key}>
                {key === "roll" ? "To roll Perception" : label}
              </option>
            ))}
          </SelectField>
          <Field label="Fuse, in seconds" name="fuse" type="number" min={0} placeholder="none" />
        </div>
        {!hex && <VictimFields blank="near" />}
      </Form>
    </div>
  );
}
