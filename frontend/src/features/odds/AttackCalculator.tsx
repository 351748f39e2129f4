import { msg, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { OddsInput, QuarryInput, Ruleset } from "../../api/schema.generated";
import { Fold } from "../../ui/Fold";
import { Alert, Check, SelectField } from "../../ui/Form";
import { translated, verbatim } from "../../ui/labels";
import { locationName } from "../injury/locations";
import { useAddress } from "../review/address";
import { Asked, useOdds } from "./asking";
import { Endings, Injuries } from "./Plots";
import { traitsIn } from "./traits";

const USUAL = { skill: 12, damage: verbatim("2d+1 cut"), defense: 9 };
const SOME_TRAITS = verbatim("Vulnerability (Silver x2), Damage Reduction 2");
const LOCATIONS = [
  "torso",
  "random",
  "vitals",
  "skull",
  "eye",
  "face",
  "neck",
  "groin",
  "arm",
  "leg",
  "hand",
  "foot",
];
const TOLERANCES = {
  living: msg`living`,
  unliving: msg`unliving`,
  homogenous: msg`homogenous`,
  diffuse: msg`diffuse`,
};
const ATTACK_NUMBERS = {
  shots: [msg`Shots`, 1],
  recoil: [msg`Recoil`, 1],
  grazes: [msg`Grazes on purpose`, 0],
} as const;
const TARGET_NUMBERS = {
  hp: [msg`HP`, 10],
  st: [msg`ST`, 10],
  toughness: [msg`Toughness`, 0],
  ep: [msg`Edge Protection`, 0],
  pd: [msg`PD`, 0],
} as const;
const UNARMORED = { face: msg`Face DR`, eye: msg`Eye DR` };
const ATTACK_FLAGS = {
  draw_cut: msg`Draw cut`,
  telegraphic: msg`Telegraphic`,
  ranged: msg`Ranged`,
  half_damage: msg`Past 1/2D`,
  hollow_point: msg`Hollow-point`,
  from_rear: msg`From the rear`,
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
      traits: traitsIn(text("traits") ?? ""),
      ...read(TARGET_NUMBERS, number),
    },
  };
  const grazes = rules.graze?.trigger !== "off";
  const ungrazed = { ...rules, graze: { ...rules.graze, trigger: "off" } };
  const own = useOdds({ ...asked, rules: { ...rules } });
  const plain = useOdds(grazes ? { ...asked, rules: ungrazed } : null);
  const series = [
    { name: t`These rules`, aside: t`these rules`, odds: own.data?.attack },
    { name: t`No grazing rolls`, aside: t`no grazing rolls`, odds: plain.data?.attack },
  ].flatMap(({ odds, ...names }) => (odds ? [{ ...names, odds }] : []));

  const unplayed = own.data?.attack?.not_modeled?.join(", ");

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
  /** The first choice is the usual one, which the address leaves out. */
  const picked = (name: string, label: string, choices: [id: string, label: string][]) => (
    <SelectField
      label={label}
      value={text(name) ?? ""}
      onChange={({ target }) => set({ [name]: target.value })}
    >
      {choices.map(([id, text], index) => (
        <option key={id} value={index ? id : ""}>
          {text}
        </option>
      ))}
    </SelectField>
  );

  return (
    <section className="panel stack" aria-label={t`An attack`}>
      <h2>{t`An attack`}</h2>
      <div className="asked">
        {counted("skill", t`Effective skill`, USUAL.skill)}
        <Asked name="damage" label={t`Damage`} placeholder={USUAL.damage} />
        {picked(
          "location",
          t`Aim at`,
          LOCATIONS.map((id) => [id, locationName(id)]),
        )}
        {counted("defense", t`Effective defense`, USUAL.defense)}
        {counted("dr", t`DR`, 0)}
        {ticked("undefended", t`No defense`)}
      </div>
      <small>
        <Trans>
          As at the table, DR leaves the face and eyes bare, and the skull adds its own.
        </Trans>
      </small>
      <Fold title={t`More about the attack`}>
        <div className="asked">
          {Object.entries(ATTACK_NUMBERS).map(([name, [label, usual]]) =>
            counted(name, t(label), usual),
          )}
          {Object.entries(translated(ATTACK_FLAGS)).map(([name, label]) => ticked(name, label))}
        </div>
        <small>{t`The effective skill already has each option’s bonus or penalty.`}</small>
      </Fold>
      <Fold title={t`More about the target`}>
        <div className="asked">
          {Object.entries(TARGET_NUMBERS).map(([name, [label, usual]]) =>
            counted(name, t(label), usual),
          )}
          {Object.entries(translated(UNARMORED)).map(([place, label]) =>
            counted(`${place}_dr`, label, 0),
          )}
          {picked("tolerance", t`Body`, Object.entries(translated(TOLERANCES)))}
          {counted("second_defense", t`Second defense`)}
          {ticked("flexible", t`Flexible DR`)}
          {ticked("take_the_hit", t`Takes the hit`)}
        </div>
        <Asked
          name="traits"
          label={t`Traits`}
          hint={t`Such as ${SOME_TRAITS}. Plain Damage Resistance goes under DR. Damage may end in a source, as in “2d cut silver”.`}
        />
      </Fold>
      <Alert>{own.error?.message}</Alert>
      {unplayed && <p role="status">{t`Left out, in whole or in part: ${unplayed}`}</p>}
      {own.data?.attack && (
        <div className="stack chart" aria-busy={own.busy || plain.busy}>
          <Endings of={series} />
          <Injuries of={series} />
        </div>
      )}
    </section>
  );
}
