import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import type { Armament, Tactics } from "../../../api/schema.generated";
import { Check } from "../../../ui/Form";
import { ChoiceField, NumberField } from "./fields";

type Words<Key extends keyof Tactics> = Record<
  NonNullable<Tactics[Key]> & string,
  MessageDescriptor
>;

const TARGETS: Words<"target"> = {
  nearest: msg`The nearest`,
  weakest: msg`The weakest`,
  strongest: msg`The strongest`,
  random: msg`At random`,
  first: msg`The first listed`,
};
const LOCATIONS: Words<"location"> = {
  torso: msg`Torso`,
  random: msg`Random`,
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
const MANEUVERS: Words<"maneuver"> = {
  attack: msg`Attack`,
  all_out_determined: msg`All-Out (Determined)`,
  all_out_double: msg`All-Out (Double)`,
  all_out_strong: msg`All-Out (Strong)`,
  all_out_dodge: msg`Only defends`,
};
const DEFENSES: Words<"defense"> = {
  best: msg({ message: "The best", context: "attack or defense" }),
  dodge: msg`Dodge`,
  parry: msg`Parry`,
  block: msg`Block`,
  power_parry: msg`Power Parry`,
  none: msg({ message: "None", context: "defense" }),
};

interface Props {
  tactics: Tactics;
  attacks: Armament[];
  onChange(tactics: Tactics): void;
}

export function TacticsFields({ tactics, attacks, onChange }: Props) {
  const set = (changes: Tactics) => onChange({ ...tactics, ...changes });
  const own = tactics.attack ?? "";
  const weapons = Object.fromEntries(attacks.map(({ id, label }) => [`:${id}`, label]));
  return (
    <div className="asked tactics">
      <ChoiceField
        label={t`Target`}
        among={TARGETS}
        value={tactics.target ?? "nearest"}
        onValue={(target) => set({ target })}
      />
      <ChoiceField<string>
        label={t`Attack`}
        among={{
          ":": t({ message: "The best", context: "attack or defense" }),
          ...(own && { [`:${own}`]: own }),
          ...weapons,
        }}
        value={`:${own}`}
        onValue={(key) => set({ attack: key.slice(1) || null })}
      />
      <ChoiceField
        label={t`Location`}
        among={LOCATIONS}
        value={tactics.location ?? "torso"}
        onValue={(location) => set({ location })}
      />
      <ChoiceField
        label={t`Maneuver`}
        among={MANEUVERS}
        value={tactics.maneuver ?? "attack"}
        onValue={(maneuver) => set({ maneuver })}
      />
      <ChoiceField
        label={t`Defense`}
        among={DEFENSES}
        value={tactics.defense ?? "best"}
        onValue={(defense) => set({ defense })}
      />
      <Check
        label={t`Retreats`}
        checked={tactics.retreat ?? true}
        onChange={({ target }) => set({ retreat: target.checked })}
      />
      <NumberField
        label={t`Gives up at % of HP`}
        max={99}
        placeholder={t`Never`}
        value={tactics.gives_up_at}
        onValue={(at) => set({ gives_up_at: at ?? null })}
      />
      <NumberField
        label={t`Deceptive to skill`}
        min={10}
        placeholder={t`Never`}
        value={tactics.deceptive_to}
        onValue={(to) => set({ deceptive_to: to ?? null })}
      />
      <NumberField
        label={t`Seconds of Aim`}
        min={0}
        max={3}
        placeholder="0"
        value={tactics.aim}
        onValue={(aim) => set({ aim: aim ?? 0 })}
      />
      <NumberField
        label={t`Shots a turn`}
        min={1}
        placeholder={t`Full RoF`}
        value={tactics.shots}
        onValue={(shots) => set({ shots: shots ?? null })}
      />
    </div>
  );
}
