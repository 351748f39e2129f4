import { t } from "@lingui/core/macro";
import { useTable } from "../../live/table";
import { Fold } from "../../ui/Fold";
import { Check } from "../../ui/Form";

/** At a fight's end, boxes for the foes whose gear would not be left by itself. */
export function Captives() {
  const { characters, encounter } = useTable().state;
  const foes = Object.values(characters).filter(
    ({ id, kind, down, owner, inanimate }) =>
      encounter?.order.includes(id) &&
      kind !== "pc" &&
      !owner &&
      !inanimate &&
      !(down && kind === "mook"),
  );
  if (!foes.length) return null;
  return (
    <Fold title={t`Captured or searched`} note={t`their gear joins the spoils`}>
      <div className="columns">
        {foes.map(({ id, name }) => (
          <Check key={id} label={name} name="captured" value={id} />
        ))}
      </div>
    </Fold>
  );
}
