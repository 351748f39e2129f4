import { t } from "@lingui/core/macro";
import { Dialog } from "../../ui/Dialog";
import { useRolling } from "./rolling";

interface Props {
  character: number;
  name: string;
  onClose(): void;
}

/** For one number, tapped on a character's page. */
export function RollDialog({ character, name, onClose }: Props) {
  const { checks, manner, button, result } = useRolling(character);
  const check = checks?.find((each) => each.name.toLowerCase() === name.toLowerCase());
  const label = check?.score.label ?? name;
  return (
    <Dialog title={label} onClose={onClose}>
      <div className="stack">
        {manner}
        {check && button(check, t`Roll ${{ name: label }}`)}
        {result}
      </div>
    </Dialog>
  );
}
