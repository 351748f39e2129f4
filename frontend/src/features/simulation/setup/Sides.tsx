import { t } from "@lingui/core/macro";
import type { Combatant, Fighter, Plight, Side } from "../../../api/schema.generated";
import { Fold } from "../../../ui/Fold";
import { SelectField } from "../../../ui/Form";
import { NumberField } from "./fields";
import { nameOf } from "./fighters";
import { TacticsFields } from "./TacticsFields";

interface Props {
  sides: Side[];
  briefed: Combatant[];
  mapped: boolean;
  onChange(sides: Side[]): void;
}

export function Sides({ sides, briefed, mapped, onChange }: Props) {
  const refill = (fighters: (side: Side, index: number) => Fighter[]) =>
    onChange(sides.map((side, index) => ({ ...side, fighters: fighters(side, index) })));

  function surprise(side: number, kind: Plight["surprise"]) {
    const anew = { surprise: kind, frozen: undefined, surprised_turns: undefined };
    const caught = (each: Fighter) => {
      const { state } = each;
      const conditions = state?.conditions?.filter(
        (name) => !state.surprise || name !== "mentally_stunned",
      );
      return { ...each, state: { ...state, ...anew, conditions } };
    };
    refill(({ fighters }, index) => (index === side ? fighters.map(caught) : fighters));
  }

  function row(side: number, group: number, fighter: Fighter) {
    const entry = briefed.find((each) => each.side === side && each.group === group);
    const count = fighter.count ?? 1;
    const edit = (changes: Partial<Fighter>) =>
      refill(({ fighters }, index) =>
        index === side ? fighters.with(group, { ...fighter, ...changes }) : fighters,
      );
    const defect = () =>
      refill(({ fighters }, index) =>
        index === side ? fighters.toSpliced(group, 1) : [...fighters, fighter],
      );
    const teach = () =>
      refill(({ fighters }, index) =>
        fighters.map((each) =>
          index === side
            ? { ...each, tactics: { ...fighter.tactics, attack: each.tactics?.attack } }
            : each,
        ),
      );
    const title = count === 1 ? nameOf(fighter) : `${count} × ${nameOf(fighter)}`;
    return (
      <Fold
        key={`${group} ${nameOf(fighter)}`}
        title={title}
        note={count ? entry?.conduct : t`Left out`}
        name="fighter"
      >
        <div className="asked">
          <NumberField
            label={t`How many`}
            min={0}
            max={mapped ? 1 : 200}
            placeholder="1"
            value={fighter.count}
            onValue={(count) => edit({ count })}
          />
          <NumberField
            label={t`Yards behind`}
            min={0}
            placeholder="0"
            disabled={mapped}
            value={fighter.behind}
            onValue={(behind) => edit({ behind })}
          />
        </div>
        {count > 0 && (
          <TacticsFields
            tactics={{ ...entry?.tactics, ...fighter.tactics }}
            attacks={entry?.attacks ?? []}
            onChange={(tactics) => edit({ tactics })}
          />
        )}
        <div className="row">
          <button onClick={teach}>{t`Same for the whole side`}</button>
          <button className="quiet" onClick={defect}>
            {t`Change sides`}
          </button>
        </div>
      </Fold>
    );
  }

  return (
    <div className="side-by-side">
      {sides.map(({ name, fighters }, side) => (
        <section key={side} className="panel lineup" aria-label={name}>
          <h2>{name}</h2>
          {fighters.map((fighter, group) => row(side, group, fighter))}
          {fighters.length ? (
            <SelectField
              label={t`Surprise`}
              value={fighters.find(({ state }) => state?.surprise)?.state?.surprise ?? ""}
              onChange={({ target }) =>
                surprise(side, (target.value || undefined) as Plight["surprise"])
              }
            >
              <option value="">{t`Not surprised`}</option>
              <option value="partial">{t`Partly surprised`}</option>
              <option value="total">{t`Totally surprised`}</option>
            </SelectField>
          ) : (
            <p className="muted">{t`Nobody.`}</p>
          )}
        </section>
      ))}
    </div>
  );
}
