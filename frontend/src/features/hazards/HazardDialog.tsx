import { msg, t } from "@lingui/core/macro";
import { useState } from "react";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Check, Form, SelectField, type Values } from "../../ui/Form";
import { Options } from "../../ui/Options";
import { type Exposure, useHazards, USUAL } from "./exposure";
import { AirFields, FallFields, FireFields } from "./HazardFields";
import { ownPoison, PoisonFields } from "./PoisonFields";

const HAZARDS = {
  fall: msg`A fall`,
  burn: msg`Fire`,
  suffocate: msg`No air`,
  poison: msg`Poison or disease`,
};
const MOST_OUTLOOKS = 8;

interface Props {
  character?: number;
  onClose(): void;
  onDone(): void;
}

export default function HazardDialog({ character, onClose, onDone }: Props) {
  const { state, send } = useTable();
  const [who, setWho] = useState(character ? [character] : []);
  const [exposure, setExposure] = useState(USUAL);
  const [isOwn, setOwn] = useState(false);
  const living = Object.values(state.characters).filter(
    ({ conditions }) => !conditions.includes("dead"),
  );
  const chosen = living.filter(({ id }) => who.includes(id));
  const fields = {
    exposure,
    set: (changes: Partial<Exposure>) => setExposure({ ...exposure, ...changes }),
  };
  const { hazard, yards, hard, controlled, diving, air, exertion, deep_breath, doses } = exposure;
  const isKnown =
    hazard === "fall" ? Number.isInteger(yards) && yards > 0 : hazard !== "poison" || !isOwn;

  function commandFor(characters: number[], values: Values): Parameters<typeof send>[0] {
    if (hazard === "fall") return { type: hazard, characters, yards, hard, controlled, diving };
    if (hazard === "burn") return { type: hazard, characters, flames: exposure.flames };
    if (hazard === "suffocate") return { type: hazard, characters, air, exertion, deep_breath };
    const which = isOwn ? { own: ownPoison(values) } : { poison: exposure.poison };
    return { type: hazard, characters, doses, ...which };
  }

  async function bringOn(values: Values) {
    if (!chosen.length) throw new Error(t`Tick at least one character.`);
    await send(
      commandFor(
        chosen.map(({ id }) => id),
        values,
      ),
    );
    onClose();
    onDone();
  }

  return (
    <Dialog title={t`Hazards`} onClose={onClose}>
      <Form submit={t`Apply`} onSubmit={bringOn}>
        <fieldset>
          <legend>{t`Who`}</legend>
          <div className="columns">
            {living.map(({ id, name }) => (
              <Check
                key={id}
                label={name}
                checked={who.includes(id)}
                onChange={({ target }) =>
                  setWho(target.checked ? [...who, id] : who.filter((each) => each !== id))
                }
              />
            ))}
          </div>
        </fieldset>
        <SelectField
          label={t`Hazard`}
          value={hazard}
          onChange={({ target }) => fields.set({ hazard: target.value as Exposure["hazard"] })}
        >
          <Options of={HAZARDS} />
        </SelectField>
        {hazard === "fall" && <FallFields {...fields} />}
        {hazard === "burn" && <FireFields {...fields} />}
        {hazard === "suffocate" && <AirFields {...fields} />}
        {hazard === "poison" && <PoisonFields {...fields} isOwn={isOwn} setOwn={setOwn} />}
        {isKnown && chosen.length > 0 && (
          <div className="notice" role="status" aria-label={t`What it will come to`}>
            {chosen.slice(0, MOST_OUTLOOKS).map((each) => (
              <Outlook key={each.id} character={each} exposure={exposure} />
            ))}
          </div>
        )}
      </Form>
    </Dialog>
  );
}

function Outlook({ character, exposure }: { character: CharacterView; exposure: Exposure }) {
  const yards = exposure.hazard === "fall" ? exposure.yards : USUAL.yards;
  const outlook = useHazards({ ...exposure, yards, character: character.id })?.outlook;
  return (
    <div>
      <strong>{character.name}</strong>
      <div>{outlook}</div>
    </div>
  );
}
