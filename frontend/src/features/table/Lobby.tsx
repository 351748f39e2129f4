import { Link } from "wouter";
import { useTable } from "../../live/table";
import { Fold } from "../../ui/Fold";
import { ReadyEncounters } from "../bestiary/PreparedEncounters";
import { PassTime } from "../clock/PassTime";
import { NewEncounter } from "../encounters/NewEncounter";
import { FirstAid } from "../healing/FirstAid";
import { GameSession } from "../journal/GameSession";
import { MapSize } from "../maps/MapSize";
import { Awards } from "../party/Awards";
import { Upload } from "../sheets/Upload";

/** What the middle of the table shows when the viewer has no turn to take. */
export function Lobby({ hasCharacter }: { hasCharacter: boolean }) {
  const { state, isGm } = useTable();
  if (isGm) {
    return (
      <>
        <FirstAid />
        <NewEncounter />
        <ReadyEncounters />
        {!state.map && (
          <Fold title="Use a map" note="hexes, walls and fog">
            <MapSize />
          </Fold>
        )}
        {hasCharacter && <PassTime />}
        <Awards />
        <GameSession />
      </>
    );
  }
  if (state.you.role === "player" && !hasCharacter) {
    return (
      <div className="panel">
        <Upload
          label="Upload your character"
          heading={<h2 className="grow">Bring your character</h2>}
        >
          <p>
            Upload a file from GCS, GCA, Foundry or Fantasy Grounds,{" "}
            <Link href="/characters">make one here</Link>, or ask the GM for one.
          </p>
        </Upload>
      </div>
    );
  }
  if (!state.encounter) {
    return (
      <>
        <FirstAid />
        <p className="empty">Fights appear here when the GM starts one.</p>
        <Awards />
      </>
    );
  }
  return hasCharacter && <p className="empty wide-only">Your attacks appear here on your turn.</p>;
}
