import { msg, t } from "@lingui/core/macro";
import { useState } from "react";
import { Fold } from "../../../ui/Fold";
import { Check, SelectField } from "../../../ui/Form";
import { commaList } from "../../../ui/format";
import { verbatim } from "../../../ui/labels";
import { Options } from "../../../ui/Options";
import { Choice, Figure, Several, Suggested, Switch, useDraft, Words } from "./controls";
import { deliveredBy, type Delivery, deliveryOf } from "./draft";

const DELIVERIES = {
  direct: msg`On a subject`,
  missile: msg`As a missile`,
  touch: msg`By touch`,
  jet: msg`As a jet or a breath`,
  circle: msg`On an area`,
  wall: msg`As a wall`,
  ring: msg`As a ring or a dome`,
  within: msg`On all around the caster`,
  blocks: msg`As a defense`,
} satisfies Record<Delivery, unknown>;

const BLOCKS = {
  melee: msg`Whatever could be parried`,
  missile: msg`A missile`,
  energy: msg`An energy attack`,
  attack: msg`Any attack, by blinking away`,
  spell: msg`A spell`,
};

const PARTS = {
  torso: msg`Torso`,
  vitals: msg`Vitals`,
  skull: msg`Skull`,
  eye: msg`Eye`,
  face: msg`Face`,
  neck: msg`Neck`,
  groin: msg`Groin`,
  arm: msg`Arm`,
  leg: msg`Leg`,
  hand: msg`Hand`,
  foot: msg`Foot`,
};

const SPECIALTIES = [
  verbatim("Projectile"),
  verbatim("Beam"),
  verbatim("Breath"),
  verbatim("Gaze"),
];

/** How it reaches its subject, and the terms of that way. */
export function DeliveryFields() {
  const { draft, does, change } = useDraft();
  const [delivery, setDelivery] = useState(deliveryOf(draft));
  const isHeld = ["missile", "touch", "jet"].includes(delivery);

  function choose(chosen: Delivery) {
    setDelivery(chosen);
    change(deliveredBy(draft, chosen));
  }

  return (
    <>
      <div className="row fields wide">
        <SelectField
          label={t`It is cast`}
          value={delivery}
          onChange={({ target }) => choose(target.value as Delivery)}
        >
          <Options of={DELIVERIES} />
        </SelectField>
        <Choice at="use.blocks" applies={false} label={t`It stops`} of={BLOCKS} />
        <Figure at="use.area.within" applies={delivery === "within"} label={t`Within, in yards`} />
      </div>
      {!isHeld && (does.area ?? delivery === "circle") && <AreaTerms delivery={delivery} />}
    </>
  );
}

export function AttackTerms() {
  const { does, set } = useDraft();
  const { reach = "direct", attack } = does;
  if (reach === "direct") return null;
  const isMissile = reach === "missile";
  const note = commaList([
    attack?.accuracy && t`Acc ${{ accuracy: attack.accuracy }}`,
    attack?.max_yards && t`${{ yards: attack.max_yards }} yd`,
    typeof attack?.stuns === "number" && t`stuns`,
    attack?.blinds && t`blinds`,
    attack?.parts?.length && t`only some hit locations`,
  ]);
  return (
    <Fold title={t`The attack`} note={note}>
      {reach === "touch" && (
        <Check
          label={t`It rides on a punch`}
          hint={t`The punch does its own damage first. Otherwise it is a bare touch.`}
          checked={Boolean(attack)}
          onChange={({ target }) => set("use.attack", target.checked ? {} : undefined)}
        />
      )}
      {(attack ?? reach !== "touch") && (
        <>
          <div className="row fields">
            <Suggested
              at="use.attack.specialty"
              applies={reach !== "touch"}
              label={t`Innate Attack specialty`}
              of={SPECIALTIES}
            />
            <Figure at="use.attack.accuracy" applies={isMissile} label={t`Acc`} />
            <Figure at="use.attack.half_damage_yards" applies={isMissile} label={t`1/2D range`} />
            <Figure at="use.attack.max_yards" applies={isMissile} label={t`Maximum range`} />
          </div>
          <div className="row fields wide">
            <Figure
              at="use.attack.stuns"
              label={t`It stuns unless he rolls HT at`}
              placeholder={t`no stun`}
            />
            <Figure
              at="use.attack.stun_yards"
              applies={isMissile && typeof attack?.stuns === "number"}
              label={t`Yards from its blast`}
              placeholder={t`only if wounded`}
            />
          </div>
          <Switch at="use.attack.conducted" label={t`Metal armor is only DR 1`} />
          <Switch
            at="use.attack.blinds"
            label={t`It blinds`}
            hint={t`For a second for each point of energy, unless he rolls HT.`}
          />
          <Several at="use.attack.parts" label={t`It works only on these`} of={PARTS} />
          <Switch at="use.effect.disables" label={t`It disables the limb that it hits`} />
        </>
      )}
    </Fold>
  );
}

function AreaTerms({ delivery }: { delivery: Delivery }) {
  const { area, effect } = useDraft().does;
  const lingers = area?.lingers;
  return (
    <>
      <Switch
        at="use.area.lingers"
        label={t`It stays on the ground`}
        hint={t`Its lasting effect then bears on whoever is there.`}
      />
      <Switch at="use.area.blocks" applies={lingers} label={t`Nothing can pass through it`} />
      <Switch
        at="use.area.thickens"
        applies={lingers && effect?.sight}
        label={t`Its penalty to sight is for each yard`}
      />
      <div className="row fields wide">
        <Figure
          at="use.area.least_radius"
          applies={delivery === "circle" || delivery === "ring"}
          label={t`Least radius`}
          placeholder="1"
        />
        <Words
          at="use.area.passing"
          applies={lingers && effect?.harm}
          label={t`Harm to one who only passes`}
          placeholder={effect?.harm ?? ""}
        />
      </div>
    </>
  );
}
