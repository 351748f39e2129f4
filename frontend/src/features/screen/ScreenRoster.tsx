import { t } from "@lingui/core/macro";
import { useTable } from "../../live/table";
import { Name } from "../../ui/Name";
import { Pools } from "../injury/Pools";
import { StatusTags } from "../injury/StatusTags";
import { Portrait } from "../sheets/Portrait";

/** As many as `screen.css` has room for. */
const ROWS = 8;

/** The roster. One that is too long for the screen begins with whoever acts. */
export function ScreenRoster({ title, columns }: { title: string; columns: number }) {
  const { characters, encounter } = useTable().state;
  const all = encounter
    ? encounter.order.flatMap((id) => characters[id] ?? [])
    : Object.values(characters);
  const room = ROWS * columns;
  const acting = all.findIndex(({ id }) => id === encounter?.acting);
  const first = all.length > room ? Math.max(acting, 0) : 0;
  const shown = [...all.slice(first), ...all.slice(0, first)].slice(0, room);

  return (
    <section className="lineup" aria-label={t`Roster`}>
      <header>
        <h1>{title}</h1>
        {all.length > room && (
          <span className="muted">{t`+${{ count: all.length - room }} more`}</span>
        )}
      </header>
      <ol>
        {shown.map((character) => (
          <li
            key={character.id}
            className={character.down ? `${character.kind} down` : character.kind}
            aria-current={character.id === encounter?.acting}
          >
            <b>
              <Portrait of={character} />
              <Name of={character.name} />
            </b>
            <div>
              {character.numbers && <Pools of={character.numbers} />}
              <StatusTags of={character} />
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
