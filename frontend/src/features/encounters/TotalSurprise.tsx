import { Check } from "../../ui/Form";

export function TotalSurprise() {
  return (
    <Check
      label="The surprise is total"
      hint="They first freeze for 1d seconds, unless they have Combat Reflexes."
      name="total"
    />
  );
}
