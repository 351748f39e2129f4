import { t } from "@lingui/core/macro";
import { useState } from "react";
import { useCatalog } from "../../api/catalog";
import type { SetOff } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Field, Form, SelectField, type Values } from "../../ui/Form";
import { verbatim } from "../../ui/labels";
import { Options } from "../../ui/Options";
import { SourceFields, sourcesOf } from "../injury/Sources";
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
      sources: sourcesOf(values),
      hex,
      victims: rulingsOf(values, "near"),
      awareness: values.text("awareness") as SetOff["awareness"],
      fuse: values.number("fuse"),
    }).then(onDone);

  return (
    <div className="stack">
      <SelectField
        label={t`It is`}
        value={grenade}
        onChange={({ target }) => setGrenade(target.value)}
      >
        <option value="">{t`Something of your own`}</option>
        <GrenadeOptions of={grenades} />
      </SelectField>
      <Form submit={t`Set it off`} onSubmit={setOff}>
        {!grenade && (
          <>
            <div className="row fields">
              <Field label={t`Damage`} name="damage" placeholder={verbatim("6d cr ex [2d]")} />
              <Field label={t`Called`} name="name" placeholder={t`The charge`} maxLength={100} />
            </div>
            <SourceFields />
            <AreaFields />
          </>
        )}
        <div className="row fields">
          <SelectField label={t`Its victims are`} name="awareness">
            <Options of={{ ...AWARENESS, roll: t`To roll Perception` }} />
          </SelectField>
          <Field
            label={t`Fuse, in seconds`}
            name="fuse"
            type="number"
            min={0}
            placeholder={t`none`}
          />
        </div>
        {!hex && <VictimFields blank="near" />}
      </Form>
    </div>
  );
}
