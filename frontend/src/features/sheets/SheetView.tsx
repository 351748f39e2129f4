import { t } from "@lingui/core/macro";
import { type ReactNode, use, useState } from "react";
import { useSearch } from "wouter";
import type { Attack, CharacterView, Location, ShownSheet } from "../../api/schema.generated";
import { uploadPortrait } from "../../api/uploads";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { Fold } from "../../ui/Fold";
import { commaList, formatNumber, signed } from "../../ui/format";
import { areaText } from "../blasts/AreaFields";
import { Checks } from "../checks/Checks";
import { RollDialog } from "../checks/RollDialog";
import { Borne } from "../effects/Borne";
import { KitView } from "../gear/KitView";
import { BodyDiagram } from "../injury/BodyDiagram";
import { isHumanoid } from "../injury/BodyFigure";
import { Ledger } from "../party/Awards";
import { powerText } from "./editor/PowerFields";
import { Counters } from "./Counters";
import { ArmorDialog } from "./editor/ArmorDialog";
import { AttackDialog } from "./editor/AttackDialog";
import { LevelsDialog, type List, LISTS, type Rated } from "./editor/LevelsDialog";
import { NewAttackDialog } from "./editor/NewAttackDialog";
import { ScoresDialog } from "./editor/ScoresDialog";
import { ImportReport, reportNote } from "./ImportReport";
import { EditsOneMook } from "./MookEdits";
import { Reimport } from "./Reimport";
import { ATTRIBUTE_CHECKS, labeledScores, type ScoreName, SCORES } from "./scores";
import SheetDialog from "./SheetDialog";
import { SpellSupport } from "./SpellReport";
import { Traits } from "./Traits";

interface Props {
  sheet: ShownSheet;
  character: CharacterView;
}

export function SheetView({ sheet, character }: Props) {
  const [editing, setEditing] = useState<Attack | "armor" | "scores" | "new_attack" | "rolls">();
  const [rolling, setRolling] = useState<string>();
  const [casting, setCasting] = useState<string>();
  const onRoll = character.controls ? setRolling : undefined;
  const isNew = useSearch() === "new";
  const editor = { character: character.id, onClose: () => setEditing(undefined) };
  const { campaign, state, isGm } = useTable();
  const alone = use(EditsOneMook);
  const editable = character.controls && (isGm || !state.encounter);
  const wounds = character.numbers?.wounds ?? {};
  const { st, dx, iq, ht, will, per, basic_speed: speed } = sheet;
  const { move, dodge, toughness } = character.numbers ?? {};
  const scores = { st, dx, iq, ht, will, per, speed, move, dodge, toughness };
  return (
    <>
      {editable && (
        <div className="row">
          <button onClick={() => setEditing("scores")}>{t`Edit attributes`}</button>
          <Reimport id={character.id} />
          <FileButton
            label={t`Portrait`}
            accept="image/*"
            plain
            onFile={(file) => uploadPortrait({ campaign, id: character.id }, file, alone)}
          />
        </div>
      )}
      {(sheet.source || Boolean(sheet.warnings?.length)) && (
        <Fold title={t`Import report`} note={reportNote(sheet)} open={isNew}>
          <ImportReport sheet={sheet} />
        </Fold>
      )}
      <dl className="panel scores">
        {Object.entries(scores).map(([score, value]) => (
          <Score key={score} of={score as ScoreName} value={value} onRoll={onRoll} />
        ))}
      </dl>
      {onRoll && (
        <button onClick={() => setEditing("rolls")}>
          {t`Senses, Fright Check and all other rolls`}
        </button>
      )}
      {editing === "rolls" && (
        <Dialog title={t`Rolls`} onClose={editor.onClose}>
          <Checks character={character} />
        </Dialog>
      )}
      {rolling && (
        <RollDialog character={character.id} name={rolling} onClose={() => setRolling(undefined)} />
      )}
      {casting && (
        <SheetDialog
          character={character}
          part="spells"
          spell={casting}
          onClose={() => setCasting(undefined)}
        />
      )}
      <Borne by={character} />
      <section className="panel stack">
        <div className="row spread">
          <h2>{t`Attacks and defenses`}</h2>
          {editable && <button onClick={() => setEditing("new_attack")}>{t`Add an attack`}</button>}
        </div>
        <table className="attacks">
          <thead>
            <tr>
              <th>{t`Attack`}</th>
              <th>{t`Skill`}</th>
              <th>{t`Damage`}</th>
              <th>{t`Defense`}</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {sheet.attacks?.map((attack) => (
              <tr key={attack.id} className={attack.offered ? undefined : "muted"}>
                <th scope="row">
                  {attack.title || attack.name} <small>{attack.usage}</small>{" "}
                  {attack.beam && (
                    <span className="tag">
                      {attack.power ? t`${{ power: attack.power }} beam` : t`beam`}
                    </span>
                  )}
                </th>
                <td className="level" data-label={t`Skill`}>
                  {attack.manner === "swarm" || !attack.level ? "–" : attack.level}
                </td>
                <td className="damage">
                  {attack.damage} {attack.area && <small>{areaText(attack.area)}</small>}
                  <div>
                    <small>{attack.riders?.map(({ name }) => `+ ${name}`).join(" ")}</small>
                  </div>
                  <small>{powerText(attack)}</small>
                  {attack.notes && (
                    <small className="clamped">{t`Left to the GM: ${{ notes: attack.notes }}`}</small>
                  )}
                </td>
                <td>
                  {attack.parry && <div>{labeledScores({ parry: attack.parry })}</div>}
                  {attack.block && <div>{labeledScores({ block: attack.block })}</div>}
                </td>
                <td>
                  {editable && (
                    <button
                      className="quiet"
                      aria-label={t`Edit ${{ name: attack.name }}`}
                      onClick={() => setEditing(attack)}
                    >
                      {t`Edit`}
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
      {editing === "new_attack" && <NewAttackDialog {...editor} />}
      {typeof editing === "object" && (
        <AttackDialog
          attack={sheet.attacks?.find(({ id }) => id === editing.id) ?? editing}
          {...editor}
        />
      )}
      <section className="panel stack">
        <div className="row spread">
          <h2>{t`Armor and wounds`}</h2>
          {editable && <button onClick={() => setEditing("armor")}>{t`Edit armor`}</button>}
        </div>
        <div className="anatomy">
          {isHumanoid(sheet.body.locations) && (
            <BodyDiagram locations={sheet.body.locations} wounds={wounds} />
          )}
          <table>
            <thead>
              <tr>
                <th>{t`Location`}</th>
                <th>{t`To hit`}</th>
                <th>{t`DR`}</th>
                <th>{t`Injury`}</th>
              </tr>
            </thead>
            <tbody>
              {sheet.body.locations.map((place) => (
                <tr key={place.id}>
                  <th scope="row">{place.name}</th>
                  <td>{place.penalty ? signed(place.penalty) : 0}</td>
                  <td>
                    {place.dr} <small>{armorNotes(place, sheet.dr_with_traits?.[place.id])}</small>
                  </td>
                  <td className="spent">{wounds[place.id]}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </section>
      {character.controls && <Counters character={character} />}
      <Traits
        traits={sheet.traits ?? []}
        character={character}
        editable={Boolean(editable)}
        onRoll={onRoll}
      />
      {(["skills", "spells"] as const).map((list) => (
        <Levels
          key={list}
          list={list}
          of={sheet[list] ?? []}
          editing={editable ? character.id : undefined}
          onRoll={onRoll && list === "spells" ? setCasting : onRoll}
        >
          {list === "spells" && <SpellSupport spells={sheet.spells ?? []} />}
        </Levels>
      ))}
      {character.numbers && (character.kind === "pc" || character.numbers.points !== 0) && (
        <section className="panel stack" aria-label={t`Character points`}>
          <h2>{t`Unspent character points: ${{ points: character.numbers.points }}`}</h2>
          <Ledger character={character.id} />
        </section>
      )}
    </>
  );
}

function Score({
  of,
  value,
  onRoll,
}: {
  of: ScoreName;
  value?: number;
  onRoll?(check: string): void;
}) {
  const [name, check] = [t(SCORES[of]), ATTRIBUTE_CHECKS[of]];
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {value !== undefined && formatNumber(value)}
        {onRoll && check && (
          <button className="tap" aria-label={t`Roll ${name}`} onClick={() => onRoll(check)} />
        )}
      </dd>
    </div>
  );
}

function armorNotes(place: Location, withTraits: string[] = []): string {
  const splits = Object.entries(place.dr_against ?? {}).map(([type, dr]) => t`${dr} vs ${type}`);
  const notes = commaList([
    ...splits,
    ...withTraits,
    place.flexible && t`flexible`,
    place.ep && t`EP ${{ ep: place.ep }}`,
    place.pd && t`PD ${{ pd: place.pd }}`,
    place.graze_dr_multiplier &&
      t`×${{ multiplier: formatNumber(place.graze_dr_multiplier) }} on a graze`,
    (place.graze_width ?? 1) > 1 && t`graze width ${{ width: place.graze_width ?? 1 }}`,
  ]);
  return notes && `(${notes})`;
}

interface LevelsProps {
  list: List;
  of: Rated[];
  /** The character, if the viewer may edit him. */
  editing?: number;
  onRoll?(name: string): void;
  children?: ReactNode;
}

function Levels({ list, of, editing, onRoll, children }: LevelsProps) {
  const [open, setOpen] = useState(false);
  if (!of.length && !editing) return null;
  return (
    <section className="panel stack">
      <div className="row spread">
        <h2>{t(LISTS[list].title)}</h2>
        {editing && <button onClick={() => setOpen(true)}>{t(LISTS[list].edit)}</button>}
      </div>
      {children}
      {of.length > 0 && (
        <ul className={onRoll ? "levels" : "columns"}>
          {of.map(({ name, level }, index) => {
            const text = (
              <>
                {name} <b>{level}</b>
              </>
            );
            return (
              <li key={index}>
                {onRoll ? <button onClick={() => onRoll(name)}>{text}</button> : text}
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
