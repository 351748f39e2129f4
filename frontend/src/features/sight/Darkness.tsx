import { t } from "@lingui/core/macro";
import { useTable } from "../../live/table";
import { SelectField } from "../../ui/Form";
import { darknessOf } from "./dark";

const PARTIAL = [-1, -2, -3, -4, -5, -6, -7, -8, -9];

/** The GM's one control for how dark the whole scene is. */
export function Darkness() {
  const { state, busy, act } = useTable();
  return (
    <div className="darkness">
      <SelectField
        label={t`Darkness`}
        value={darknessOf(state)}
        disabled={busy}
        onChange={({ target }) => act({ type: "set_darkness", penalty: Number(target.value) })}
      >
        <option value={0}>{t`None: there is light enough`}</option>
        {PARTIAL.map((penalty) => (
          <option key={penalty} value={penalty}>
            {t`${penalty} to attack and to see`}
          </option>
        ))}
        <option value={-10}>{t`-10: total darkness`}</option>
      </SelectField>
    </div>
  );
}
