import { msg, plural, t } from "@lingui/core/macro";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { SelectField } from "../../ui/Form";
import { unbroken } from "../../ui/names";
import { Attacks } from "../attacks/Attacks";
import { HexActions } from "../maps/HexActions";
import { usePointer } from "../maps/pointer";
import { SheetButtons } from "../sheets/SheetButtons";
import { SpellsFold } from "../spells/Spells";
import { Maneuvers } from "./Maneuvers";
import { useMore } from "./more";

const SEQUELS = {
  rapid_strike: msg`The second blow of the Rapid Strike.`,
  dual_weapon: msg`The second weapon, at the same foe.`,
  dual_weapon_split: msg`The second weapon, at another foe.`,
  spray: msg`Pick the spray’s next target.`,
};

interface Props {
  actor: CharacterView;
  target?: CharacterView;
  onActAs(id: number): void;
  onAttack(): void;
}

function progress({ controls, maneuver, maneuver_title }: CharacterView): string {
  const left = controls?.attacks_left ?? 0;
  if (controls?.sequel) return t(SEQUELS[controls.sequel.style]);
  if (left)
    return plural(left, {
      one: `${maneuver_title}: # more attack.`,
      other: `${maneuver_title}: # more attacks.`,
    });
  if (controls?.acts_again) return t`Another maneuver, in the same second.`;
  if (maneuver === "wait") return t`Waiting: attack or Ready when the moment comes.`;
  return maneuver === "suppression_fire" ? t`Fire at whoever comes into the zone.` : "";
}

export function Actions({ actor, target, onActAs, onAttack }: Props) {
  const { state, isGm, busy, act } = useTable();
  const { characters, encounter, prompts, actors } = state;
  const { hex, point } = usePointer();
  const more = useMore();
  const isUp = actor.id === encounter?.acting;
  // Named, the turn cannot be spent twice by a player and the GM who tap at once.
  const turn = isUp && !actor.maneuver ? encounter.turn : null;
  const isEngaged = prompts.some(({ character, foe, kind }) =>
    character === actor.id ? kind !== "interrupt" : foe === actor.id,
  );
  const standIns = isGm ? (encounter?.order ?? []) : actors;
  const live = state.map?.zones.find((zone) => zone.charge);
  const goesOn = Boolean(actor.controls?.attacks_left || actor.controls?.sequel);

  if (!isGm && isEngaged) return null;
  return (
    <section className="panel stack" aria-label={t`Actions`}>
      <div className="row fields">
        <h2 className="grow">
          <bdi>{actor.name}</bdi>
          {target && !hex && (
            <span className="muted"> {t`against ${{ target: unbroken(target.name) }}`}</span>
          )}
        </h2>
        {standIns.length > 1 && (
          <SelectField
            label={t`Act as`}
            value={actor.id}
            onChange={(event) => onActAs(Number(event.target.value))}
          >
            {standIns.map((id) => (
              <option key={id} value={id}>
                {characters[id]?.name}
              </option>
            ))}
          </SelectField>
        )}
        {isGm && <SheetButtons of={actor} only="sheet" />}
      </div>
      {progress(actor) && (
        <div className="notice row spread">
          {progress(actor)}
          {isUp && goesOn && (
            <button disabled={busy} onClick={() => act({ type: "end_turn", turn: encounter.turn })}>
              {t`End turn`}
            </button>
          )}
        </div>
      )}
      {live && !hex && (
        <p className="notice">
          {t`The ${{ name: live.name }} is live. From within a yard, tap a hex to throw it there.`}
        </p>
      )}
      {actor.controls?.knows_spells && !hex && (
        <SpellsFold caster={actor} target={target} turn={turn} />
      )}
      {(actor.casting ?? actor.holding) && (
        <Maneuvers character={actor.id} target={target?.id} turn={turn} spellOnly />
      )}
      {hex ? (
        <HexActions hex={hex} mover={actor} turn={turn}>
          <Attacks actor={actor} hex={hex} turn={turn} more={more} onAttack={onAttack} />
        </HexActions>
      ) : target ? (
        <Attacks actor={actor} target={target} turn={turn} more={more} onAttack={onAttack} />
      ) : (
        <p className="empty">
          {actor.token
            ? t`To attack, tap a target. To move or throw, tap a hex.`
            : t`To attack, pick a target from the roster.`}
        </p>
      )}
      {target?.token && !hex && (
        <button onClick={() => point(target.token?.hex)}>{t`Choose the hex instead`}</button>
      )}
      <Maneuvers character={actor.id} target={target?.id} turn={turn} more={more} />
    </section>
  );
}
