import { msg, t } from "@lingui/core/macro";
import type { Attack, EditAttack } from "../../../api/schema.generated";
import { Check, Field, SelectField, type Values } from "../../../ui/Form";
import { commaList } from "../../../ui/format";
import { Options } from "../../../ui/Options";
import { ResistanceFields, resistanceOf } from "../../effects/EffectFields";
import { SourceFields, sourceName, sourcesOf } from "../../injury/Sources";

const MANNERS = {
  aura: msg`Aura: by any touch`,
  swarm: msg`Swarm: no roll, no defense`,
  emanation: msg`Emanation: all around him`,
  malediction: msg`Malediction: a contest of Will`,
};

export const powerOf = (values: Values): Partial<EditAttack> => ({
  sources: sourcesOf(values),
  manner: (values.text("manner") || null) as EditAttack["manner"],
  ignores_dr: values.has("ignores_dr"),
  resist: resistanceOf(values, ""),
  cycles: values.number("cycles") ?? 1,
  every: values.number("every") ?? 1,
  recharge: values.number("recharge") ?? 0,
  uses: values.number("uses") ?? 0,
});

export function powerText(attack: Attack): string {
  const { sources = [], manner, ignores_dr, resist, cycles = 1, recharge = 0 } = attack;
  const uses = attack.uses ?? 0;
  return commaList([
    ...sources.map(sourceName),
    manner && t(MANNERS[manner]),
    ignores_dr && t`Ignores DR`,
    resist && t`resisted`,
    cycles > 1 && t`${cycles} cycles`,
    recharge > 0 && t`${recharge} s to recharge`,
    uses > 0 && t`${uses} a day`,
  ]);
}

/** What a monster's attack may do that a plain weapon does not. */
export function PowerFields({ from }: { from: Attack }) {
  const count = { type: "number", inputMode: "numeric", min: 1 } as const;
  return (
    <>
      <SourceFields from={from.sources} />
      <small>{t`With none, it goes by its name and its type of damage.`}</small>
      <SelectField label={t`How it hits`} name="manner" defaultValue={from.manner ?? ""}>
        <option value="">{t`With a roll, as usual`}</option>
        <Options of={MANNERS} />
      </SelectField>
      <Check label={t`Ignores DR`} name="ignores_dr" defaultChecked={from.ignores_dr} />
      <div className="row fields">
        <ResistanceFields from={from.resist} prefix="" />
      </div>
      <div className="row fields">
        <Field label={t`Cycles`} name="cycles" defaultValue={from.cycles} {...count} />
        <Field label={t`Seconds apart`} name="every" defaultValue={from.every} {...count} />
      </div>
      <div className="row fields">
        <Field
          label={t`Seconds to recharge`}
          name="recharge"
          placeholder={t`none`}
          defaultValue={from.recharge || ""}
          {...count}
          min={0}
        />
        <Field
          label={t`Uses a day`}
          name="uses"
          placeholder={t`any`}
          defaultValue={from.uses ?? ""}
          {...count}
          min={0}
        />
      </div>
    </>
  );
}
