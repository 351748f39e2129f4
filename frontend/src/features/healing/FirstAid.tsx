import { useState } from "react";
import { api, unwrapAs } from "../../api/client";
import type { Dangers } from "../../api/schema.generated";
import { usePreview } from "../../live/preview";
import { useTable } from "../../live/table";
import { Check, Field, Form, Select, type Values } from "../../ui/Form";
import { NamedOptions } from "../../ui/Options";
import { TIME_UNITS } from "../../ui/words";
import { stoppedUntold } from "../clock/passing";
import { Maneuvers } from "../turns/Maneuvers";

/** First Aid between fights, shown while anyone needs it. */
export function Care() {
  const everyone = Object.values(useTable().state.characters);
  const [chosen, setChosen] = useState<{ healer?: number; patient?: number; tl?: number }>({});
  const pools = {
    healer: everyone.filter((each) => each.controls && !each.down),
    patient: everyone.filter(
      ({ numbers, conditions }) =>
        numbers && numbers.hp < numbers.max_hp && !conditions.includes("dead"),
    ),
  };
  const named = (role: keyof typeof pools) => pools[role].find(({ id }) => id === chosen[role]);
  const patient = named("patient") ?? pools.patient[0];
  const healer =
    named("healer") ?? pools.healer.find((each) => each !== patient) ?? pools.healer[0];
  if (!healer || !patient) return null;

  const select = (role: keyof typeof pools, label: string) => (
    <Select
      label={label}
      value={{ healer, patient }[role].id}
      onChange={(event) => setChosen({ ...chosen, [role]: Number(event.target.value) })}
    >
      <NamedOptions of={pools[role]} />
    </Select>
  );
  return (
    <section className="panel stack" aria-label="Care">
      <h2>Tend the wounded</h2>
      <div className="row fields">
        {select("healer", "Healer")}
        {select("patient", "Patient")}
        <Select
          label="With the means of"
          onChange={({ target: { value } }) =>
            setChosen({ ...chosen, tl: value ? Number(value) : undefined })
          }
        >
          <option value="">Their own TL</option>
          {Array.from({ length: 10 }, (_, level) => (
            <option key={level} value={level}>
              TL{level}
            </option>
          ))}
        </Select>
      </div>
      <Maneuvers character={healer.id} target={patient.id} techLevel={chosen.tl} />
    </section>
  );
}

const UNITS = { ...TIME_UNITS, weeks: 7 * TIME_UNITS.days };
const TOO_EVENTFUL = "Time stopped early, at the limit for one pass. The card says how far it got.";

function InDanger() {
  const { data } = usePreview(["dangers"], (path) =>
    unwrapAs<Dangers>(api.GET("/api/v1/campaigns/{campaign}/dangers", { params: { path } })),
  );
  return data?.dangers.length ? (
    <div className="alert" role="status">
      {data.dangers.map(({ character, text }) => (
        <div key={character}>{text}</div>
      ))}
    </div>
  ) : null;
}

export function Time() {
  const { send } = useTable();
  const [outcome, setOutcome] = useState<string>();

  async function pass(values: Values) {
    const seconds = Number(values.text("amount")) * Number(values.text("unit"));
    const { events } = await send({
      type: "advance_time",
      seconds,
      resting: values.has("resting"),
      bleeding: values.has("bleeding"),
      stop_at_a_fall: values.has("stop"),
    });
    setOutcome(stoppedUntold(events, seconds) ? TOO_EVENTFUL : undefined);
  }

  return (
    <section className="panel stack" aria-label="Time">
      <h2>Let time pass</h2>
      <Form submit="Pass the time" onSubmit={pass} done={outcome}>
        <div className="row fields">
          <Field label="How long" name="amount" type="number" min={1} defaultValue={1} required />
          <Select label="Unit" name="unit" defaultValue={TIME_UNITS.hours}>
            {Object.entries(UNITS).map(([name, seconds]) => (
              <option key={name} value={seconds}>
                {name}
              </option>
            ))}
          </Select>
        </div>
        <div className="row">
          <Check
            label="Resting"
            hint="FP come back, and each day heals."
            name="resting"
            defaultChecked
          />
          <Check label="Bleeding" hint="Unbound wounds bleed." name="bleeding" defaultChecked />
          <Check
            label="Stop at a fall"
            hint="When anyone drops to 0 HP, passes out or gets worse."
            name="stop"
            defaultChecked
          />
        </div>
        <InDanger />
      </Form>
    </section>
  );
}
