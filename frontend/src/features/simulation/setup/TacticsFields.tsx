import type { Armament, Tactics } from "../../../api/schema.generated";
import { Check } from "../../../ui/Form";
import { ChoiceField, NumberField } from "./fields";

type Words<Key extends keyof Tactics> = Record<NonNullable<Tactics[Key]> & string, string>;

const TARGETS: Words<"target"> = {
  nearest: "The nearest",
  weakest: "The weakest",
  strongest: "The strongest",
  random: "At random",
  first: "The first listed",
};
const LOCATIONS: Words<"location"> = {
  torso: "Torso",
  random: "Random",
  vitals: "Vitals",
  skull: "Skull",
  eye: "Eye",
  face: "Face",
  neck: "Neck",
  groin: "Groin",
  arm: "Arm",
  leg: "Leg",
  hand: "Hand",
  foot: "Foot",
};
const MANEUVERS: Words<"maneuver"> = {
  attack: "Attack",
  all_out_determined: "All-Out (Determined)",
  all_out_double: "All-Out (Double)",
  all_out_strong: "All-Out (Strong)",
  all_out_dodge: "Only defends",
};
const DEFENSES: Words<"defense"> = {
  best: "The best",
  dodge: "Dodge",
  parry: "Parry",
  block: "Block",
  power_parry: "Power Parry",
  none: "None",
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
        label="Target"
        among={TARGETS}
        value={tactics.target ?? "nearest"}
        onValue={(target) => set({ target })}
      />
      <ChoiceField<string>
        label="Attack"
        among={{ ":": "The best", ...(own && { [`:${own}`]: own }), ...weapons }}
        value={`:${own}`}
        onValue={(key) => set({ attack: key.slice(1) || null })}
      />
      <ChoiceField
        label="Location"
        among={LOCATIONS}
        value={tactics.location ?? "torso"}
        onValue={(location) => set({ location })}
      />
      <ChoiceField
        label="Maneuver"
        among={MANEUVERS}
        value={tactics.maneuver ?? "attack"}
        onValue={(maneuver) => set({ maneuver })}
      />
      <ChoiceField
        label="Defense"
        among={DEFENSES}
        value={tactics.defense ?? "best"}
        onValue={(defense) => set({ defense })}
      />
      <Check
        label="Retreats"
        checked={tactics.retreat ?? true}
        onChange={({ target }) => set({ retreat: target.checked })}
      />
      <NumberField
        label="Gives up at % of HP"
        max={99}
        placeholder="Never"
        value={tactics.gives_up_at}
        onValue={(at) => set({ gives_up_at: at ?? null })}
      />
      <NumberField
        label="Deceptive to skill"
        min={10}
        placeholder="Never"
        value={tactics.deceptive_to}
        onValue={(to) => set({ deceptive_to: to ?? null })}
      />
      <NumberField
        label="Seconds of Aim"
        min={0}
        max={3}
        placeholder="0"
        value={tactics.aim}
        onValue={(aim) => set({ aim: aim ?? 0 })}
      />
      <NumberField
        label="Shots a turn"
        min={1}
        placeholder="Full RoF"
        value={tactics.shots}
        onValue={(shots) => set({ shots: shots ?? null })}
      />
    </div>
  );
}
