import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Name } from "../../ui/Name";
import { onDemand } from "../../ui/onDemand";
import { Pools } from "../injury/Pools";
import { StatusTags } from "../injury/StatusTags";
import { presentIn } from "../objects/present";
import { Portrait } from "../sheets/Portrait";

const AdjustDialog = onDemand(() => import("../injury/AdjustDialog"));

interface Props {
  actor?: CharacterView;
  target?: CharacterView;
  onTarget(id: number): void;
}

export function Roster({ actor, target, onTarget }: Props) {
  const { state, isGm } = useTable();
  const { characters, encounter } = state;
  const [adjustingId, setAdjustingId] = useState(0);
  const adjusting = characters[adjustingId];
  const listed = presentIn(state);
  const foes = listed.filter((each) => each !== actor && (!each.down || each === target));
  const at = target ? foes.indexOf(target) : -1;
  const [next, previous] = [foes[(at + 1) % foes.length], foes.at(Math.max(at, 0) - 1)];
  const keysOf = (one: CharacterView) =>
    [one === next && "j", one === previous && "k"].filter(Boolean).join(" ") || undefined;

  return (
    <section className="roster" aria-label={t`Roster`}>
      <h2>{encounter?.name ?? t`Characters`}</h2>
      {!listed.length && <p className="muted wide-only">{t`Nobody yet.`}</p>}
      <ol>
        {listed.map((character) => (
          <li
            key={character.id}
            className={character.down ? `${character.kind} down` : character.kind}
            aria-current={character.id === encounter?.acting}
          >
            <button
              className="fighter"
              disabled={!actor || character === actor}
              aria-pressed={character === target}
              aria-keyshortcuts={actor && keysOf(character)}
              onClick={() => onTarget(character.id)}
            >
              <b>
                <Portrait of={character} />
                <Name of={character.name} />
              </b>
              {character === target ? (
                <span className="tag target">{t`Target`}</span>
              ) : (
                !character.down && <small>{character.maneuver_title}</small>
              )}
              {character.numbers && <Pools of={character.numbers} />}
              <StatusTags of={character} />
            </button>
            {isGm && (
              <button
                className="quiet adjust"
                aria-label={t`Adjust ${{ name: character.name }}`}
                aria-keyshortcuts={character === (target ?? actor) ? "e" : undefined}
                onClick={() => setAdjustingId(character.id)}
              >
                ±
              </button>
            )}
          </li>
        ))}
      </ol>

      {adjusting && <AdjustDialog character={adjusting} onClose={() => setAdjustingId(0)} />}
    </section>
  );
}
