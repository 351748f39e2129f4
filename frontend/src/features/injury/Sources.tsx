import { msg, t } from "@lingui/core/macro";
import { useState } from "react";
import type { SetSources } from "../../api/schema.generated";
import type { Values } from "../../ui/Form";
import { translated } from "../../ui/labels";
import "./sources.css";

export type Source = SetSources["sources"][number];

const USUAL = {
  fire: msg`Fire`,
  cold: msg`Cold`,
  acid: msg`Acid`,
  electricity: msg`Electricity`,
  poison: msg`Poison`,
  silver: msg`Silver`,
  holy: msg`Holy`,
  magic: msg`Magic`,
};
const ALL = {
  ...USUAL,
  disease: msg`Disease`,
  iron: msg`Iron`,
  wood: msg`Wood`,
  unholy: msg`Unholy`,
  mind: msg`Mind`,
  sleep: msg`Sleep`,
  water: msg`Water`,
  wind: msg`Wind`,
  earth: msg`Earth`,
  light: msg({ message: "Light", context: "source of damage" }),
  sound: msg`Sound`,
  radiation: msg`Radiation`,
  withering: msg`Withering`,
  inhaled: msg`Inhaled`,
  contact: msg`Contact agent`,
  blood: msg`Blood agent`,
} satisfies Record<Source, unknown>;

export const sourceName = (source: Source) => t(ALL[source]);

interface Props {
  label: string;
  chosen: Source[];
  disabled?: boolean;
  onChange(sources: Source[]): void;
}

/** One tap each. The rarer ones are behind "More", unless they are chosen. */
export function SourceChips({ label, chosen, disabled, onChange }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const names = Object.entries(translated(ALL)) as [Source, string][];
  const toggled = (source: Source) =>
    chosen.includes(source) ? chosen.filter((each) => each !== source) : [...chosen, source];
  return (
    <div className="sources" role="group" aria-label={label}>
      <small>{label}</small>
      {names
        .filter(([source]) => showsAll || source in USUAL || chosen.includes(source))
        .map(([source, name]) => (
          <button
            key={source}
            type="button"
            aria-pressed={chosen.includes(source)}
            disabled={disabled}
            onClick={() => onChange(toggled(source))}
          >
            {name}
          </button>
        ))}
      {!showsAll && (
        <button type="button" className="quiet" onClick={() => setShowsAll(true)}>
          {t`Others…`}
        </button>
      )}
    </div>
  );
}

export const sourcesOf = (values: Values) => values.all("sources") as Source[];

/** The same, in a form. */
export function SourceFields({ from = [] }: { from?: Source[] }) {
  const [chosen, setChosen] = useState(from);
  return (
    <>
      <SourceChips label={t`Source`} chosen={chosen} onChange={setChosen} />
      {chosen.map((source) => (
        <input key={source} type="hidden" name="sources" value={source} />
      ))}
    </>
  );
}
