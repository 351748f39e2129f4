import { useState } from "react";
import { Link } from "wouter";
import type { CharacterView } from "../../api/schema.generated";
import { Dialog } from "../../ui/Dialog";
import { Checks } from "../checks/Checks";
import { Gear } from "../gear/Gear";
import { Spells } from "../spells/Spells";
import { Counters } from "./Counters";
import { MookEdits } from "./MookEdits";
import { type Part, partsOf } from "./parts";

interface Props {
  character: CharacterView;
  part: Part;
  spell?: string;
  onClose(): void;
}

/** What a character can do from his sheet, without leaving the table. */
export default function SheetDialog({ character, part, spell, onClose }: Props) {
  const [shown, show] = useState(part);
  const hasCounters = Boolean(character.controls?.resources.length);
  return (
    <Dialog title={character.name} onClose={onClose}>
      <div className="stack sheet">
        <div className="row parts">
          {partsOf(character).map((each) => (
            <button key={each} aria-pressed={each === shown} onClick={() => show(each)}>
              {each}
            </button>
          ))}
          <Link href={`/characters/${character.id}`}>Whole sheet</Link>
        </div>
        {shown === "Rolls" && <Checks character={character} onRolled={onClose} />}
        {shown === "Spells" && (
          <MookEdits of={character}>
            <Spells caster={character} opensAt={spell} onCast={onClose} />
          </MookEdits>
        )}
        {shown === "Gear" && (
          <MookEdits of={character}>
            {hasCounters && <Counters character={character} />}
            <Gear character={character} />
          </MookEdits>
        )}
      </div>
    </Dialog>
  );
}
