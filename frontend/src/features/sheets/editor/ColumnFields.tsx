import { msg, t } from "@lingui/core/macro";
import type { Attack } from "../../../api/schema.generated";
import { Field, type Values } from "../../../ui/Form";
import { translated } from "../../../ui/labels";

/** Each column's label, and an example. */
const MELEE = { reach: [msg`Reach`, "C,1"], strength: [msg`ST`, "12‡"] } as const;
const RANGED = {
  accuracy: [msg`Acc`, "5+3"],
  rate_of_fire: [msg`RoF`, "3x9"],
  shots: [msg`Shots`, "30+1(3)"],
  bulk: [msg`Bulk`, "-4"],
  recoil: [msg`Rcl`, "2"],
} as const;
const RANGES = { half_damage_yards: msg`1/2D`, max_yards: msg`Max` } as const;

export function columnsOf(values: Values, prefix: string) {
  const shown = Object.keys({ ...MELEE, ...RANGED }).filter((key) => values.has(prefix + key));
  return {
    stats: Object.fromEntries(shown.map((key) => [key, values.text(prefix + key)])),
    half_damage_yards: values.number(`${prefix}half_damage_yards`) ?? 0,
    max_yards: values.number(`${prefix}max_yards`) ?? 0,
  };
}

interface Props {
  prefix: string;
  ranged: boolean;
  from?: Attack;
}

/** A weapon table's columns, typed as the book prints them. */
export function ColumnFields({ prefix, ranged, from }: Props) {
  return (
    <div className="numbers">
      {Object.entries(ranged ? RANGED : MELEE).map(([key, [label, example]]) => (
        <Field
          key={key}
          label={t(label)}
          name={prefix + key}
          placeholder={t`as ${example}`}
          maxLength={40}
          defaultValue={from?.stats?.[key]}
        />
      ))}
      {ranged &&
        Object.entries(translated(RANGES)).map(([key, label]) => (
          <Field
            key={key}
            label={label}
            name={prefix + key}
            type="number"
            min={0}
            defaultValue={from?.[key as keyof typeof RANGES] || ""}
          />
        ))}
    </div>
  );
}
