import { msg, t } from "@lingui/core/macro";
import { Fold } from "../../../ui/Fold";
import { commaList } from "../../../ui/format";
import { verbatim } from "../../../ui/labels";
import { Choice, Figure, Several, Switch, useDraft, Words } from "./controls";
import { hasAny } from "./draft";

const AILMENTS = {
  bleeding: msg`Bleeding`,
  mortal_wound: msg`A mortal wound`,
  stun: msg`Stun`,
  sleep: msg`Sleep`,
  poison: msg`Poison`,
  disease: msg`Disease`,
  limb: msg`A paralyzed limb`,
  paralysis: msg`Paralysis`,
};
const STATUSES = {
  stunned: msg`Stunned`,
  mentally_stunned: msg`Mentally stunned`,
  lying: msg`Knocked down`,
};
const DISPELS = { one: msg`One spell`, all: msg`Every spell that it reaches` };
const TIMINGS = {
  energy: msg`A second for each point of energy`,
  cost: msg`A second for each point that its area costs`,
};

/** What it does at once, besides healing and damage. */
export function OutcomeFields() {
  const { cure, jolt, dispels, heals, restores, reach = "direct" } = useDraft().does;
  const healsHp = heals && restores !== "fp";
  const note = commaList([
    hasAny(cure) && t`cures`,
    hasAny(jolt) && t`jolts`,
    dispels && t`dispels`,
  ]);
  return (
    <Fold title={t`Cures, stuns and dispelling`} note={note}>
      <Several at="use.cure.ends" label={t`It ends`} of={AILMENTS} />
      <Figure at="use.cure.also_at" applies={cure?.ends?.length} label={t`Energy to end more`} />
      <Several
        at="use.cure.also_ends"
        applies={cure?.also_at}
        label={t`With that much, it also ends`}
        of={AILMENTS}
      />
      <Switch at="use.cure.all_hp" label={t`It restores all HP`} />
      <Switch at="use.cure.lent" applies={healsHp} label={t`The HP go again when it runs out`} />
      <Switch
        at="use.cure.shared"
        applies={healsHp}
        label={t`The caster pays with his own HP, point for point`}
      />
      <div className="row fields wide">
        <Choice at="use.jolt.status" label={t`It leaves him`} blank={t`As he was`} of={STATUSES} />
        <Figure at="use.jolt.fright" label={t`Fright Check at`} placeholder={t`none`} />
      </div>
      <Switch at="use.jolt.drops" label={t`He drops his weapon`} />
      <Switch at="use.jolt.distracts" label={t`It may break his aim or his casting`} />
      <Choice
        at="use.dispels"
        applies={reach === "direct"}
        label={t`It dispels`}
        blank={t`Nothing`}
        of={DISPELS}
      />
    </Fold>
  );
}

export function RareFields() {
  const { repeat_penalty, once_a_day, full_cost, timed_by, speeds_rest, reach } = useDraft().does;
  const note = commaList([
    repeat_penalty && t`harder to repeat`,
    once_a_day && t`once a day`,
    full_cost && t`full cost`,
    timed_by && t`timed by energy`,
    speeds_rest && t`speeds rest`,
  ]);
  return (
    <Fold title={t`Special rules`} note={note}>
      <Figure
        at="use.repeat_penalty"
        label={t`For each earlier try that day`}
        hint={t`A penalty, by the same caster on the same subject. Healing spells have -3.`}
      />
      <Switch at="use.once_a_day" label={t`One try a day for each subject`} />
      <Switch at="use.full_cost" label={t`High skill takes nothing off its cost`} />
      <Choice
        at="use.timed_by"
        applies={reach !== "missile"}
        label={t`It takes`}
        blank={t`Its casting time`}
        of={TIMINGS}
      />
      <Switch at="use.speeds_rest" label={t`It is never cast, and speeds his rest`} />
      <Words at="kind" label={t`Class`} placeholder={verbatim("Regular")} />
    </Fold>
  );
}
