import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { useState } from "react";
import type { Comparison, Side, Sweep, Trial } from "../../../api/schema.generated";
import { Fold } from "../../../ui/Fold";
import { Check, Field } from "../../../ui/Form";
import { formatNumber } from "../../../ui/format";
import { translated } from "../../../ui/labels";
import { ChoiceField, NumberField } from "./fields";
import { kindsOf, nameOf, valuesIn } from "./fighters";

const KINDS = {
  once: msg`Only this fight`,
  compare: msg`Compare rules`,
  sweep: msg`Sweep a number`,
};
const GRAZES = {
  none: msg`No grazes`,
  "2009": msg`2009`,
  "2023": msg`2023`,
  "1.5": msg`The 1.5 variant`,
};
const TOUGHNESS = { off: msg`Without`, on: msg`With`, free: msg`Free for all` };
const NUMBERS: Record<Sweep["number"], MessageDescriptor> = {
  count: msg`How many`,
  dr: msg`DR`,
  skill: msg`Skill`,
  hp: msg`HP`,
  toughness: msg`Toughness`,
  yards: msg`Yards apart`,
};
const USUAL_VALUES: Record<Sweep["number"], number[]> = {
  count: [1, 2, 3, 4, 6, 8],
  dr: [-2, -1, 0, 1, 2],
  skill: [-2, 0, 2, 4],
  hp: [-5, 0, 5, 10],
  toughness: [0, 1, 2, 3],
  yards: [1, 5, 10, 20, 50],
};
const PRECISIONS = [0.05, 0.01, 0.001];
const ENGINES = {
  auto: msg`The fastest`,
  kernel: msg`Kernel`,
  live: msg({ message: "Live", context: "engine" }),
};

interface Props {
  trial: Trial;
  /** How many fights the server would choose. */
  usual?: number;
  onChange(changes: Partial<Trial>): void;
}

export function TrialOptions({ trial, usual, onChange }: Props) {
  const { compare, sweep, scenario } = trial;
  const number = scenario.map ? "skill" : "count";
  const ask = (kind: keyof typeof KINDS) =>
    onChange({
      compare: kind === "compare" ? { grazes: ["none", "2009", "2023", "1.5"] } : null,
      sweep:
        kind === "sweep" ? { number, side: 1, fighter: 0, values: USUAL_VALUES[number] } : null,
    });
  return (
    <section className="panel stack" aria-label={t`What to try`}>
      <ChoiceField
        label={t`What to try`}
        among={KINDS}
        value={compare ? "compare" : sweep ? "sweep" : "once"}
        onValue={ask}
      />
      {compare && <Rules of={compare} onChange={(compare) => onChange({ compare })} />}
      {sweep && (
        <SweepFields
          key={sweep.number}
          of={sweep}
          sides={scenario.sides}
          onChange={(sweep) => onChange({ sweep })}
        />
      )}
      <Fold title={t`Fights, precision and seed`}>
        <div className="asked">
          <NumberField
            label={t`Fights`}
            min={1}
            placeholder={String(usual ?? "")}
            value={trial.fights}
            onValue={(fights) => onChange({ fights })}
          />
          <ChoiceField<string>
            label={t`Stop at`}
            among={{
              "": t`Play them all`,
              ...Object.fromEntries(
                PRECISIONS.map((each) => [
                  each,
                  `±${formatNumber(each, { style: "percent", maximumFractionDigits: 1 })}`,
                ]),
              ),
            }}
            value={String(trial.precision ?? "")}
            onValue={(text) => onChange({ precision: Number(text) || null })}
          />
          <NumberField
            label={t`Seed`}
            min={0}
            placeholder={t`A new one`}
            value={trial.seed}
            onValue={(seed) => onChange({ seed })}
          />
          <ChoiceField
            label={t`Engine`}
            among={ENGINES}
            value={trial.engine ?? "auto"}
            onValue={(engine) => onChange({ engine })}
          />
        </div>
      </Fold>
    </section>
  );
}

function Rules({ of, onChange }: { of: Comparison; onChange(to: Comparison): void }) {
  const group = (
    field: keyof Comparison,
    legend: string,
    order: string[],
    words: Record<string, string>,
  ) => {
    const chosen: string[] = of[field] ?? [];
    const toggled = (rule: string) =>
      order.filter((each) => chosen.includes(each) !== (each === rule));
    return (
      <fieldset>
        <legend>{legend}</legend>
        <div className="row">
          {order.map((rule) => (
            <Check
              key={rule}
              label={words[rule] ?? rule}
              checked={chosen.includes(rule)}
              onChange={() => onChange({ ...of, [field]: toggled(rule) })}
            />
          ))}
        </div>
      </fieldset>
    );
  };
  return (
    <>
      {group("grazes", t`Grazes`, ["none", "2009", "2023", "1.5"], translated(GRAZES))}
      {group("toughness", t`Toughness`, Object.keys(TOUGHNESS), translated(TOUGHNESS))}
      <small>{t`Where nothing is ticked, the fight keeps its own rule.`}</small>
    </>
  );
}

function SweepFields({
  of,
  sides,
  onChange,
}: {
  of: Sweep;
  sides: Side[];
  onChange(to: Sweep): void;
}) {
  const [text, setText] = useState(of.values.join(", "));
  const isSet = of.number === "count" || of.number === "yards";
  const whose = sides.flatMap(({ name, fighters }, side) => {
    const choices =
      of.number === "count"
        ? kindsOf(fighters)
        : [["", t`All of: ${name}`], ...fighters.map(nameOf).entries()];
    return choices.map(([group, label]) => [`${side}:${group}`, label]);
  });

  function choose(key: string) {
    const [side, fighter] = key.split(":");
    onChange({ ...of, side: Number(side), fighter: fighter ? Number(fighter) : null });
  }

  function type(typed: string) {
    setText(typed);
    onChange({ ...of, values: valuesIn(typed) });
  }

  return (
    <div className="asked tactics">
      <ChoiceField
        label={t`Number`}
        among={NUMBERS}
        value={of.number}
        onValue={(number) =>
          onChange({
            ...of,
            number,
            values: USUAL_VALUES[number],
            fighter: number === "count" ? 0 : of.fighter,
          })
        }
      />
      {of.number !== "yards" && (
        <ChoiceField<string>
          label={t`Whose`}
          among={Object.fromEntries(whose)}
          value={`${of.side ?? 1}:${of.fighter ?? ""}`}
          onValue={choose}
        />
      )}
      <Field
        label={isSet ? t`Values` : t`Changes to it`}
        placeholder={t`1, 2, 4 or 1 to 6`}
        value={text}
        onChange={({ target }) => type(target.value)}
      />
    </div>
  );
}
