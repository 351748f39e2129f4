import { t } from "@lingui/core/macro";
import type { CharacterView, SpellOn } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Check } from "../../ui/Form";
import { commaList } from "../../ui/format";
import { duration } from "../clock/durations";

/** What he holds, is casting or keeps on. */
export function SpellsOn({ caster }: { caster: CharacterView }) {
  const { busy, act } = useTable();
  const { id, holding, casting, controls } = caster;
  return (
    <ul className="list spells-on" aria-label={t`Spells on`}>
      {(holding ?? casting) && (
        <li className="row">
          <span className="grow">
            <b>{holding ?? casting}</b>
            <small>
              {holding ? t`In hand: attack with it.` : t`Concentrate to go on with it.`}
            </small>
          </span>
          <button disabled={busy} onClick={() => act({ type: "end_spell", character: id })}>
            {t`Let it go`}
          </button>
        </li>
      )}
      {controls?.spells_on.map((spell) => (
        <Lasting key={spell.cast} character={id} spell={spell} />
      ))}
    </ul>
  );
}

function Lasting({ character, spell }: { character: number; spell: SpellOn }) {
  const { state, busy, act, change } = useTable();
  const { cast, seconds_left, upkeep, kept } = spell;
  const subjects = commaList(spell.subjects.flatMap((id) => state.characters[id]?.name ?? []));
  const facts = [
    subjects && t`on ${subjects}`,
    seconds_left && duration(seconds_left),
    t`−1 to cast`,
  ];
  return (
    <li className="row">
      <span className="grow">
        <b>{spell.spell}</b>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
      {upkeep !== null && (
        <Check
          label={t`Keep on for ${upkeep}`}
          checked={kept}
          onChange={() => change({ type: "keep_spell", character, cast, kept: !kept })}
        />
      )}
      <button
        aria-label={t`End for 1: ${{ spell: spell.spell }}`}
        disabled={busy}
        onClick={() => act({ type: "end_spell", character, cast })}
      >
        {t`End for 1`}
      </button>
    </li>
  );
}
