import { useState } from "react";
import type { Comparison, Side, Sweep, Trial } from "../../../api/schema.generated";
import { Fold } from "../../../ui/Fold";
import { Check, Field } from "../../../ui/Form";
import { ChoiceField, NumberField } from "./fields";
import { kindsOf, nameOf, valuesIn } from "./words";

const KINDS = { once: "Only this fight", compare: "Compare rules", sweep: "Sweep a number" };
const GRAZES = { none: "No grazes", "2009": "2009", "2023": "2023", "1.5": "The 1.5 variant" };
const TOUGHNESS = { off: "Without", on: "With", free: "Free for all" };
const NUMBERS: Record<Sweep["number"], string> = {
  count: "How many",
  dr: "DR",
  skill: "Skill",
  hp: "HP",
  toughness: "Toughness",
  yards: "Yards apart",
};
const USUAL_VALUES: Record<Sweep["number"], number[]> = {
  count: [1, 2, 3, 4, 6, 8],
  dr: [-2, -1, 0, 1, 2],
  skill: [-2, 0, 2, 4],
  hp: [-5, 0, 5, 10],
  toughness: [0, 1, 2, 3],
  yards: [1, 5, 10, 20, 50],
};
const PRECISIONS = { "": "Play them all", "0.05": "±5%", "0.01": "±1%", "0.001": "±0.1%" };
const ENGINES = { auto: "The fastest", kernel: "Kernel", live: "Live" };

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
    <section className="panel stack" aria-label="What to try">
      <ChoiceField
        label="What to try"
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
      <Fold title="Fights, precision and seed">
        <div className="asked">
          <NumberField
            label="Fights"
            min={1}
            placeholder={String(usual ?? "")}
            value={trial.fights}
            onValue={(fights) => onChange({ fights })}
          />
          <ChoiceField<string>
            label="Stop at"
            among={PRECISIONS}
            value={String(trial.precision ?? "")}
            onValue={(text) => onChange({ precision: Number(text) || null })}
          />
          <NumberField
            label="Seed"
            min={0}
            placeholder="A new one"
            value={trial.seed}
            onValue={(seed) => onChange({ seed })}
          />
          <ChoiceField
            label="Engine"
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
      {group("grazes", "Grazes", ["none", "2009", "2023", "1.5"], GRAZES)}
      {group("toughness", "Toughness", Object.keys(TOUGHNESS), TOUGHNESS)}
      <small>Where nothing is ticked, the fight keeps its own rule.</small>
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
        : [["", `All of: ${name}`], ...fighters.map(nameOf).entries()];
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
        label="Number"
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
          label="Whose"
          among={Object.fromEntries(whose)}
          value={`${of.side ?? 1}:${of.fighter ?? ""}`}
          onValue={choose}
        />
      )}
      <Field
        label={isSet ? "Values" : "Changes to it"}
        placeholder="1, 2, 4 or 1 to 6"
        value={text}
        onChange={({ target }) => type(target.value)}
      />
    </div>
  );
}
