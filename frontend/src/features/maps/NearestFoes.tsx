import { t } from "@lingui/core/macro";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { byDistance } from "./geometry";
import { foesOf } from "./placing";

const MOST = 6;

interface Props {
  of: CharacterView;
  target?: CharacterView;
  onTarget(id: number): void;
}

/** A phone's map shows a few yards, and its roster is far below. These lie between the two. */
export function NearestFoes({ of, target, onTarget }: Props) {
  const { characters, encounter } = useTable().state;
  const fighters = Object.values(characters).filter(({ id }) => encounter?.order.includes(id));
  const foes = of.token ? byDistance(of.token.hex, foesOf(of, fighters)).slice(0, MOST) : [];
  return (
    foes.length > 0 && (
      <div className="foes" role="group" aria-label={t`Nearest foes`}>
        {foes.map(({ id, name }) => (
          <button key={id} aria-pressed={id === target?.id} onClick={() => onTarget(id)}>
            {name}
          </button>
        ))}
      </div>
    )
  );
}
