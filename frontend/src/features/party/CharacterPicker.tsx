import { t } from "@lingui/core/macro";
import { useTable } from "../../live/table";
import { Fold } from "../../ui/Fold";
import { Check, type Values } from "../../ui/Form";

/** Boxes for the party, all ticked, and for the NPCs. */
export function CharacterPicker() {
  const everyone = Object.values(useTable().state.characters).filter((each) => !each.inanimate);
  const boxes = (party: boolean) =>
    everyone
      .filter(({ kind }) => (kind === "pc") === party)
      .map(({ id, name, conditions }) => (
        <Check
          key={id}
          label={name}
          name="characters"
          value={id}
          defaultChecked={party && !conditions.includes("dead")}
        />
      ));
  const npcs = boxes(false);
  return (
    <fieldset>
      <legend>{t`Who`}</legend>
      <div className="columns">{boxes(true)}</div>
      {npcs.length > 0 && (
        <Fold title={t`NPCs`}>
          <div className="columns">{npcs}</div>
        </Fold>
      )}
    </fieldset>
  );
}

export function pickedCharacters(values: Values): number[] {
  const characters = values.all("characters").map(Number);
  if (!characters.length) throw new Error(t`Tick at least one character.`);
  return characters;
}
