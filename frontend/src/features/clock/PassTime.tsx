import { useState } from "react";
import { api, unwrapAs } from "../../api/client";
import type { Dangers } from "../../api/schema.generated";
import { usePreview } from "../../live/preview";
import { useTable } from "../../live/table";
import { Check, Field, Form, SelectField, Values } from "../../ui/Form";
import { TIME_UNITS } from "./durations";
import { stoppedUntold } from "./passing";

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

export function PassTime() {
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
          <SelectField label="Unit" name="unit" defaultValue={TIME_UNITS.hours}>
            {Object.entries(UNITS).map(([name, seconds]) => (
              <option key={name} value={seconds}>
                {name}
              </option>
            ))}
          </SelectField>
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
