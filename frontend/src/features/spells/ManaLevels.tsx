import { msg, t } from "@lingui/core/macro";
import type { StateView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { SelectField } from "../../ui/Form";

type Level = NonNullable<StateView["mana"]>;

const LEVELS = {
  mana: {
    none: msg`No mana`,
    low: msg`Low mana`,
    normal: msg`Normal mana`,
    high: msg`High mana`,
    very_high: msg`Very high mana`,
  },
  sanctity: {
    none: msg`No sanctity`,
    low: msg`Low sanctity`,
    normal: msg`Normal sanctity`,
    high: msg`High sanctity`,
    very_high: msg`Very high sanctity`,
  },
};
const SOURCES = ["mana", "sanctity"] as const;
const LABELS = { mana: msg`For mages`, sanctity: msg`For clerics` };

/** For the GM. */
export function ManaLevels() {
  const { state, change } = useTable();
  return (
    <>
      <div className="row fields">
        {SOURCES.map((source) => (
          <SelectField
            key={source}
            label={t(LABELS[source])}
            value={state[source] ?? ""}
            onChange={({ target }) => change({ type: "set_mana", [source]: target.value as Level })}
          >
            {!state[source] && <option value="">{t`Not set: anyone may cast`}</option>}
            {Object.entries(LEVELS[source]).map(([level, name]) => (
              <option key={level} value={level}>
                {t(name)}
              </option>
            ))}
          </SelectField>
        ))}
      </div>
      <small>{t`None ends their spells. In low or normal, a PC needs Magery or Power Investiture. Low is −5 to cast. Very high gives their FP back, but every failure backfires.`}</small>
    </>
  );
}

/** Those that are not normal. */
export function ManaTags() {
  const { state } = useTable();
  return SOURCES.map((source) => {
    const level = state[source] ?? "normal";
    if (level === "normal") return null;
    return (
      <span key={source} className="tag">
        {t(LEVELS[source][level])}
      </span>
    );
  });
}
