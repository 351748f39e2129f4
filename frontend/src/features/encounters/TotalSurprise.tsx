import { t } from "@lingui/core/macro";
import { Check } from "../../ui/Form";

export function TotalSurprise() {
  return (
    <Check
      label={t`The surprise is total`}
      hint={t`They first freeze for 1d seconds, unless they have Combat Reflexes.`}
      name="total"
    />
  );
}
