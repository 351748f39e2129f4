import { use, useState } from "react";
import { useSearch } from "wouter";
import type { Attack, CharacterView, Location, Sheet } from "../../api/schema.generated";
import { uploadPortrait } from "../../api/uploads";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { Fold } from "../../ui/Fold";
import { signed } from "../../ui/words";
import { areaText } from "../blasts/AreaFields";
import { Checks } from "../checks/Checks";
import { RollDialog } from "../checks/RollDialog";
import { KitView } from "../gear/KitView";
import { BodyDiagram } from "../injury/BodyDiagram";
import { Ledger } from "../party/Awards";
import { Counters } from "./Counters";
import { ArmorDialog } from "./editor/ArmorDialog";
import { AttackDialog } from "./editor/AttackDialog";
import { LevelsDialog, type List, type Rated } from "./editor/LevelsDialog";
import { NewAttackDialog } from "./editor/NewAttackDialog";
import { ScoresDialog } from "./editor/ScoresDialog";
import { ImportReport, reportNote } from "./ImportReport";
import { EditsOneMook } from "./MookEdits";
import { Reimport } from "./Reimport";
import SheetDialog from "./SheetDialog";

interface Props {
  sheet: Sheet;
  character: CharacterView;
}

const ATTRIBUTES = ["ST", "DX", "IQ", "HT", "Will", "Per"];

export function SheetView({ sheet, character }: Props) {
  const [editing, setEditing] = useState<Attack | "armor" | "scores" | "new attack" | "rolls">();
  const [rolling, setRolling] = useState<string>();
  const [casting, setCasting] = useState<string>();
  const onRoll = character.controls ? setRolling : undefined;
  const isNew = useSearch() === "new";
  const editor = { character: character.id, onClose: () => setEditing(undefined) };
  const { campaign, state, isGm } = useTable();
  const alone = use(EditsOneMook);
  const editable = character.controls && (isGm || !state.encounter);
  const wounds = character.numbers?.wounds ?? {};
  const scores = {
    ST: sheet.st,
    DX: sheet.dx,
    IQ: sheet.iq,
    HT: sheet.ht,
    Will: sheet.will,
    Per: sheet.per,
    Speed: sheet.basic_speed,
    Move: character.numbers?.move,
    Dodge: character.numbers?.dodge,
    Toughness: character.numbers?.toughness,
  };
  return (
    <>
      {editable && (
        <div className="row">
          <button onClick={() => setEditing("scores")}>Edit attributes</button>
          <Reimport id={character.id} />
          <FileButton
            label="Portrait"
            accept="image/*"
            plain
            onFile={(file) => uploadPortrait({ campaign, id: character.id }, file, alone)}
          />
        </div>
      )}
      {(sheet.source || Boolean(sheet.warnings?.length)) && (
        <Fold title="Import report" note={reportNote(sheet)} open={isNew}>
          <ImportReport sheet={sheet} />
        </Fold>
      )}
      <dl className="panel scores">
        {Object.entries(scores).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {value}
              {onRoll && ATTRIBUTES.includes(name) && (
                <button className="tap" aria-label={`Roll ${name}`} onClick={() => onRoll(name)} />
              )}
            </dd>
          </div>
        ))}
      </dl>
      {onRoll && (
        <button onClick={() => setEditing("rolls")}>
          Senses, Fright Check and all other rolls
        </button>
      )}
      {editing === "rolls" && (
        <Dialog title="Rolls" onClose={editor.onClose}>
          <Checks character={character} />
        </Dialog>
      )}
      {rolling && (
        <RollDialog character={character.id} name={rolling} onClose={() => setRolling(undefined)} />
      )}
      {casting && (
        <SheetDialog
          character={character}
          part="Spells"
          spell={casting}
          onClose={() => setCasting(undefined)}
        />
      )}
      <section className="panel stack">
        <div className="row spread">
          <h2>Attacks and defenses</h2>
          {editable && <button onClick={() => setEditing("new attack")}>Add an attack</button>}
        </div>
        <table className="attacks">
          <thead>
            <tr>
              <th>Attack</th>
              <th>Skill</th>
              <th>Damage</th>
              <th>Defense</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {sheet.attacks?.map((attack) => (
              <tr key={attack.id} className={attack.offered ? undefined : "muted"}>
                <th scope="row">
                  {attack.title || attack.name} <small>{attack.usage}</small>{" "}
                  {attack.beam && <span className="tag">{attack.power} beam</span>}
                </th>
                <td className="level">{attack.level}</td>
                <td className="damage">
                  {attack.damage} {attack.area && <small>{areaText(attack.area)}</small>}
                  <div>
                    <small>{attack.riders?.map(({ name }) => `+ ${name}`).join(" ")}</small>
                  </div>
                  {attack.notes && (
                    <small className="clamped">Left to the GM: {attack.notes}</small>
                  )}
                </td>
                <td>
                  {attack.parry && <div>Parry&nbsp;{attack.parry}</div>}
                  {attack.block && <div>Block&nbsp;{attack.block}</div>}
                </td>
                <td>
                  {editable && (
                    <button
                      className="quiet"
                      aria-label={`Edit ${attack.name}`}
                      onClick={() => setEditing(attack)}
                    >
                      Edit
                    </button>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {character.controls && <KitView character={character} />}
      {editing === "armor" && <ArmorDialog locations={sheet.body.locations} {...editor} />}
      {editing === "scores" && <ScoresDialog {...editor} sheet={sheet} character={character} />}
      {editing === "new attack" && <NewAttackDialog {...editor} />}
      {typeof editing === "object" && (
        <AttackDialog
          attack={sheet.attacks?.find(({ id }) => id === editing.id) ?? editing}
          {...editor}
        />
      )}
      <section className="panel stack">
        <div className="row spread">
          <h2>Armor and wounds</h2>
          {editable && <button onClick={() => setEditing("armor")}>Edit armor</button>}
        </div>
        <div className="anatomy">
          {sheet.body.name === "Humanoid" && (
            <BodyDiagram locations={sheet.body.locations} wounds={wounds} />
          )}
          <table>
            <thead>
              <tr>
                <th>Location</th>
                <th>To hit</th>
                <th>DR</th>
                <th>Injury</th>
              </tr>
            </thead>
            <tbody>
              {sheet.body.locations.map((place) => (
                <tr key={place.id}>
                  <th scope="row">{place.name}</th>
                  <td>{place.penalty ? signed(place.penalty) : 0}</td>
                  <td>
                    {place.dr} <small>{armorNotes(place)}</small>
                  </td>
                  <td className="spent">{wounds[place.id]}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </section>
      {character.controls && <Counters character={character} />}
      {(["skills", "spells", "traits"] as const).map((list) => (
        <Levels
          key={list}
          list={list}
          of={sheet[list] ?? []}
          editing={editable ? character.id : undefined}
          onRoll={onRoll && list === "spells" ? setCasting : onRoll}
        />
      ))}
      {character.numbers && (character.kind === "pc" || character.numbers.points !== 0) && (
        <section className="panel stack" aria-label="Character points">
          <h2>Unspent character points: {character.numbers.points}</h2>
          <Ledger character={character.id} />
        </section>
      )}
    </>
  );
}

function armorNotes(place: Location): string {
  const splits = Object.entries(place.dr_against ?? {}).map(([type, dr]) => `${dr} vs ${type}`);
  const notes = [
    ...splits,
    place.flexible && "flexible",
    place.ep && `EP ${place.ep}`,
    place.pd && `PD ${place.pd}`,
    place.graze_dr_multiplier && `×${place.graze_dr_multiplier} on a graze`,
    (place.graze_width ?? 1) > 1 && `graze width ${place.graze_width}`,
  ]
    .filter(Boolean)
    .join(", ");
  return notes && `(${notes})`;
}

interface LevelsProps {
  list: List;
  of: Rated[];
  /** The character, if the viewer may edit him. */
  editing?: number;
  onRoll?(name: string): void;
}

function Levels({ list, of, editing, onRoll }: LevelsProps) {
  const [open, setOpen] = useState(false);
  if (!of.length && !editing) return null;
  return (
    <section className="panel stack">
      <div className="row spread">
        <h2 className="capitalized">{list}</h2>
        {editing && <button onClick={() => setOpen(true)}>Edit {list}</button>}
      </div>
      {of.length > 0 && (
        <ul className={onRoll ? "levels" : "columns"}>
          {of.map(({ name, level, self_control }, index) => {
            const shown = (list !== "traits" || level !== 1) && level;
            const text = (
              <>
                {name}{" "}
                <b>
                  {[shown, self_control && `(${self_control})`]
                    .filter((each) => each || each === 0)
                    .join(" ")}
                </b>
              </>
            );
            return (
              <li key={index}>
                {onRoll && (list !== "traits" || self_control) ? (
                  <button onClick={() => onRoll(name)}>{text}</button>
                ) : (
                  text
                )}
              </li>
            );
          })}
        </ul>
      )}
      {open && editing && (
        <LevelsDialog character={editing} list={list} of={of} onClose={() => setOpen(false)} />
      )}
    </section>
  );
}
