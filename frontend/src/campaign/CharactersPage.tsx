import { useState } from "react";
import { Link } from "wouter";
import type { CharacterView } from "../api/schema.generated";
import { useTable } from "../live/table";
import { Ailments } from "../ui/Ailments";
import { Fold } from "../ui/Fold";
import { Meter } from "../ui/Meter";
import { Page } from "../ui/Shell";
import { HandOut } from "./HandOut";
import { useMembers } from "./members";
import { StatsDialog } from "./StatsDialog";
import { Upload } from "./Upload";

export function CharactersPage() {
  const { state, isGm } = useTable();
  const [typing, setTyping] = useState(false);
  const everyone = Object.values(state.characters);
  const party = everyone.filter((each) => each.kind === "pc");
  const others = everyone.filter((each) => each.kind !== "pc");

  return (
    <Page title="Characters">
      <section className="stack">
        <div className="row">
          <h2 className="grow">The party</h2>
          {state.you.role !== "spectator" && (
            <Upload
              label={isGm ? "Upload a PC" : "Upload your GCS file"}
              arrival={{ kind: "pc" }}
            />
          )}
        </div>
        <Tiles of={party} empty="Nobody yet. Each player uploads the .gcs file that GCS saves." />
      </section>
      {(isGm || others.length > 0) && (
        <section className="stack">
          <div className="row">
            <h2 className="grow">NPCs</h2>
            {isGm && <button onClick={() => setTyping(true)}>Quick NPC</button>}
            {isGm && <Upload label="Upload an NPC" />}
          </div>
          <Tiles of={others} empty="None yet. Players see an NPC only once it is in a fight." />
        </section>
      )}
      {isGm && everyone.length > 0 && (
        <Fold title="Hand out grenades">
          <HandOut />
        </Fold>
      )}
      {typing && <StatsDialog onClose={() => setTyping(false)} />}
    </Page>
  );
}

function Tiles({ of, empty }: { of: CharacterView[]; empty: string }) {
  const members = useMembers();
  if (!of.length) return <p className="empty">{empty}</p>;
  return (
    <ul className="tiles">
      {of.map((character) => {
        const { id, name, kind, numbers, owner } = character;
        const player = members.find((member) => member.number === owner)?.username;
        return (
          <li key={id}>
            <Link href={`/characters/${id}`} className="panel tile">
              <h3>{name}</h3>
              {(player || kind === "mook") && <span className="tag">{player ?? kind}</span>}
              {numbers && <Meter label="HP" value={numbers.hp} max={numbers.max_hp} />}
              <Ailments of={character} />
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
