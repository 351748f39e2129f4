import type { OddsInput, QuarryInput, Ruleset } from "../../api/schema.generated";
import { Fold } from "../../ui/Fold";
import { Alert, Check, SelectField } from "../../ui/Form";
import { spaced } from "../../ui/words";
import { useAddress } from "../review/address";
import { Asked, useOdds } from "./asking";
import { Endings, Injuries } from "./Plots";

const USUAL = { skill: 12, damage: "2d+1 cut", defense: 9 };
const LOCATIONS = "torso random vitals skull eye face neck groin arm leg hand foot".split(" ");
const TOLERANCES = ["unliving", "homogenous", "diffuse"] satisfies QuarryInput["tolerance"][];
const ATTACK_NUMBERS = {
  shots: ["Shots", 1],
  recoil: ["Recoil", 1],
  grazes: ["Grazes on purpose", 0],
} as const;
const TARGET_NUMBERS = {
  hp: ["HP", 10],
  st: ["ST", 10],
  toughness: ["Toughness", 0],
  ep: ["Edge Protection", 0],
  pd: ["PD", 0],
} as const;
const UNARMORED = { face: "Face DR", eye: "Eye DR" };
const ATTACK_FLAGS = {
  draw_cut: "Draw cut",
  telegraphic: "Telegraphic",
  ranged: "Ranged",
  half_damage: "Past 1/2D",
  hollow_point: "Hollow-point",
  from_rear: "From the rear",
};

export function AttackCalculator({ rules }: { rules: Ruleset }) {
  const { text, flag, set } = useAddress();
  const number = (name: string) => (text(name) ? Number(text(name)) : undefined);
  const read = <T,>(names: object, value: (name: string) => T) =>
    Object.fromEntries(Object.keys(names).map((name) => [name, value(name)]));
  const defenses = {
    defense: number("defense") ?? USUAL.defense,
    second_defense: number("second_defense"),
    take_the_hit: flag("take_the_hit"),
  };
  const asked: OddsInput = {
    attack: {
      skill: number("skill") ?? USUAL.skill,
      damage: text("damage") ?? USUAL.damage,
      location: text("location"),
      ...read(ATTACK_NUMBERS, number),
      ...read(ATTACK_FLAGS, flag),
    },
    ...(flag("undefended") ? {} : defenses),
    target: {
      worn_dr: number("dr"),
      dr_at: read(UNARMORED, (place) => number(`${place}_dr`)) as QuarryInput["dr_at"],
      flexible: flag("flexible"),
      tolerance: text("tolerance") as QuarryInput["tolerance"],
      ...read(TARGET_NUMBERS, number),
    },
  };
  const grazes = rules.graze?.trigger !== "off";
  const ungrazed = { ...rules, graze: { ...rules.graze, trigger: "off" } };
  const own = useOdds({ ...asked, rules: { ...rules } });
  const plain = useOdds(grazes ? { ...asked, rules: ungrazed } : null);
  const series = [
    { name: "These rules", odds: own.data?.attack },
    { name: "No grazing rolls", odds: plain.data?.attack },
  ].flatMap(({ name, odds }) => (odds ? [{ name, odds }] : []));

  const counted = (name: string, label: string, usual?: number) => (
    <Asked key={name} type="number" {...{ name, label }} placeholder={usual?.toString()} />
  );
  const ticked = (name: string, label: string) => (
    <Check
      key={name}
      label={label}
      checked={flag(name)}
      onChange={({ target }) => set({ [name]: target.checked })}
    />
  );
  const picked = (name: string, label: string, [usual = "", ...others]: string[]) => (
    <SelectField
      label={label}
      value={text(name) ?? ""}
      onChange={({ target }) => set({ [name]: target.value })}
    >
      <option value="">{usual}</option>
      {others.map((each) => (
        <option key={each} value={each}>
          {spaced(each)}
        </option>
      ))}
    </SelectField>
  );

  return (
    <section className="panel stack" aria-label="An attack">
      <h2>An attack</h2>
      <div className="asked">
        {counted("skill", "Effective skill", USUAL.skill)}
        <Asked name="damage" label="Damage" placeholder={USUAL.damage} />
        {picked("location", "Aim at", LOCATIONS)}
        {counted("defense", "Effective defense", USUAL.defense)}
        {counted("dr", "DR", 0)}
        {ticked("undefended", "No defense")}
      </div>
      <small>As at the table, DR leaves the face and eyes bare, and the skull adds its own.</small>
      <Fold title="More about the attack">
        <div className="asked">
          {Object.entries(ATTACK_NUMBERS).map(([name, [label, usual]]) =>
            counted(name, label, usual),
          )}
          {Object.entries(ATTACK_FLAGS).map(([name, label]) => ticked(name, label))}
        </div>
        <small>The effective skill already has each option’s bonus or penalty.</small>
      </Fold>
      <Fold title="More about the target">
        <div className="asked">
          {Object.entries(TARGET_NUMBERS).map(([name, [label, usual]]) =>
            counted(name, label, usual),
          )}
          {Object.entries(UNARMORED).map(([place, label]) => counted(`${place}_dr`, label, 0))}
          {picked("tolerance", "Body", ["living", ...TOLERANCES])}
          {counted("second_defense", "Second defense")}
          {ticked("flexible", "Flexible DR")}
          {ticked("take_the_hit", "Takes the hit")}
        </div>
      </Fold>
      <Alert>{own.error?.message}</Alert>
      {own.data?.attack && (
        <div className="stack chart" aria-busy={own.busy || plain.busy}>
          <Endings of={series} />
          <Injuries of={series} />
        </div>
      )}
    </section>
  );
}
