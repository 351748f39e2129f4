import { t } from "@lingui/core/macro";
import { useTable } from "../../live/table";
import { Check, type Values } from "../../ui/Form";

const FREE_ROUNDS = 10;

/** For the end of a fight that may have been long enough to cost FP. */
export function BattleFatigue() {
  if ((useTable().state.encounter?.round ?? 0) <= FREE_ROUNDS) return null;
  return (
    <div className="row">
      <Check label={t`A hot day`} hint={t`The fight costs 1 or 2 FP more.`} name="hot_day" />
      <Check label={t`No battle fatigue`} hint={t`Nobody loses FP for it.`} name="no_fatigue" />
    </div>
  );
}

export const battleFatigue = (values: Values) => ({
  hot_day: values.has("hot_day"),
  fatigue: !values.has("no_fatigue"),
});
