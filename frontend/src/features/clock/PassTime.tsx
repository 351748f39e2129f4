import { msg, t } from "@lingui/core/macro";
import { useState } from "react";
import { api, unwrapAs } from "../../api/client";
import type { Dangers } from "../../api/schema.generated";
import { usePreview } from "../../live/preview";
import { useTable } from "../../live/table";
import { Check, Field, Form, SelectField, Values } from "../../ui/Form";
import { DAY, HOUR, MINUTE } from "./durations";
import { stoppedUntold } from "./passing";

const UNITS = [
  { name: msg`minutes`, seconds: MINUTE },
  { name: msg`hours`, seconds: HOUR },
  { name: msg`days`, seconds: DAY },
  { name: msg`weeks`, seconds: 7 * DAY },
];

const TOO_EVENTFUL = msg`Time stopped early, at the limit for one pass. The card says how far it got.`;

const NOBODY = "nobody";

const useDangers = () =>
  usePreview(["dangers"], (path) =>
    unwrapAs<Dangers>(api.GET("/api/v1/campaigns/{campaign}/dangers", { params: { path } })),
  ).data;

function Physician() {
  const { characters } = useTable().state;
  const physicians = useDangers()?.physicians ?? [];
  const usual = physicians.find((each) => each.is_default)?.character ?? NOBODY;
  if (!physicians.length) return null;
  return (
    <SelectField
      key={usual}
      label={t`Physician`}
      hint={t`Helps each day’s roll to heal, and treats poison and disease.`}
      name="physician"
      defaultValue={usual}
    >
      {physicians.map(({ character, skill, level }) => (
        <option key={character} value={character}>
          {t`${{ name: characters[character]?.name ?? "" }} (${skill} ${level})`}
        </option>
      ))}
      <option value={NOBODY}>{t`Nobody`}</option>
    </SelectField>
  );
}

function InDanger() {
  const data = useDangers();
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
      care: values.text("physician") !== NOBODY,
      physician: Number(values.text("physician")) || null,
    });
    setOutcome(stoppedUntold(events, seconds) ? t(TOO_EVENTFUL) : undefined);
  }

  return (
    <section className="panel stack" aria-label={t`Time`}>
      <h2>{t`Let time pass`}</h2>
      <Form submit={t`Pass the time`} onSubmit={pass} done={outcome}>
        <div className="row fields">
          <Field
            label={t`How long`}
            name="amount"
            type="number"
            min={1}
            defaultValue={1}
            required
          />
          <SelectField label={t`Unit`} name="unit" defaultValue={HOUR}>
            {UNITS.map(({ name, seconds }) => (
              <option key={seconds} value={seconds}>
                {t(name)}
              </option>
            ))}
          </SelectField>
        </div>
        <Physician />
        <div className="row">
          <Check
            label={t`Resting`}
            hint={t`FP come back. HP take a roll for each 24 hours of rest.`}
            name="resting"
            defaultChecked
          />
          <Check
            label={t`Bleeding`}
            hint={t`Unbound wounds bleed.`}
            name="bleeding"
            defaultChecked
          />
          <Check
            label={t`Stop at a fall`}
            hint={t`When anyone drops to 0 HP, passes out or gets worse.`}
            name="stop"
            defaultChecked
          />
        </div>
        <InDanger />
      </Form>
    </section>
  );
}
