import { t } from "@lingui/core/macro";
import { useTable } from "../../live/table";
import { SheetButtons } from "./SheetButtons";

/** Between fights, a way into the sheet of each character whom the viewer plays. */
export function OwnSheets() {
  const { state, isGm } = useTable();
  const mine = Object.values(state.characters).filter((each) => each.controls);
  if (isGm || state.encounter || !mine.length) return null;
  return (
    <section className="panel stack" aria-label={t`Your sheet`}>
      {mine.map((character) => (
        <div key={character.id} className="row">
          <h2 className="grow">{character.name}</h2>
          <div className="row">
            <SheetButtons of={character} />
          </div>
        </div>
      ))}
    </section>
  );
}
