import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { SelectField } from "../../ui/Form";
import { NamedOptions } from "../../ui/Options";
import { Maneuvers } from "../turns/Maneuvers";

const TREATABLE = ["poison", "disease", "fire"];

function needsCare({ numbers, conditions, effects, down }: CharacterView) {
  if (!numbers || conditions.includes("dead")) return false;
  const ails = effects.some(({ effect }) => effect?.sources?.some((it) => TREATABLE.includes(it)));
  return numbers.hp < numbers.max_hp || ails || down;
}

/** First Aid between fights, shown while anyone needs it. */
export function FirstAid() {
  const everyone = Object.values(useTable().state.characters).filter((each) => !each.inanimate);
  const [chosen, setChosen] = useState<{ healer?: number; patient?: number; tl?: number }>({});
  const pools = {
    healer: everyone.filter((each) => each.controls && !each.down),
    patient: everyone.filter(needsCare),
  };
  const named = (role: keyof typeof pools) => pools[role].find(({ id }) => id === chosen[role]);
  const patient = named("patient") ?? pools.patient[0];
  const handy = pools.healer.filter(({ controls }) => !controls?.is_a_beast);
  const healer =
    named("healer") ?? handy.find((each) => each !== patient) ?? handy[0] ?? pools.healer[0];
  if (!healer || !patient) return null;

  const select = (role: keyof typeof pools, label: string) => (
    <SelectField
      label={label}
      value={{ healer, patient }[role].id}
      onChange={(event) => setChosen({ ...chosen, [role]: Number(event.target.value) })}
    >
      <NamedOptions of={pools[role]} />
    </SelectField>
  );
  return (
    <section className="panel stack" aria-label={t`Care`}>
      <h2>{t`Tend the wounded`}</h2>
      <div className="row fields">
        {select("healer", t`Healer`)}
        {select("patient", t`Patient`)}
        <SelectField
          label={t`With the means of`}
          onChange={({ target: { value } }) =>
            setChosen({ ...chosen, tl: value ? Number(value) : undefined })
          }
        >
          <option value="">{t`Their own TL`}</option>
          {Array.from({ length: 10 }, (_, level) => (
            <option key={level} value={level}>
              {t`TL${level}`}
            </option>
          ))}
        </SelectField>
      </div>
      <Maneuvers character={healer.id} target={patient.id} techLevel={chosen.tl} />
    </section>
  );
}
