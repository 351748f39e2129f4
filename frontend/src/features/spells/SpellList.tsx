import { msg, t } from "@lingui/core/macro";
import { useState } from "react";
import type { CharacterView, SpellbookEntry } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Fold } from "../../ui/Fold";
import { inNeed } from "./subject";
import { useCompany } from "./Subjects";
import { columnsText } from "./words";

const SHORT_LIST = 8;
/** The share of his FP that a friend must be down, before more of them are urgent. */
const WORN_OUT = 0.5;
const GROUPS = {
  needed: msg`Needed now`,
  harm: msg`Against foes`,
  help: msg`Help and protection`,
  healing: msg`Healing`,
};
type Group = keyof typeof GROUPS;

interface Props {
  caster: CharacterView;
  of: SpellbookEntry[];
  onPick(name: string): void;
}

/** Those that help now come first. In a long list, those with no bearing are folded away. */
export function SpellList({ caster, of, onPick }: Props) {
  const { encounter } = useTable().state;
  const company = useCompany(caster);
  const [wanted, setWanted] = useState("");

  function groupOf(known: SpellbookEntry): Group | undefined {
    if (!known.is_of_use) return undefined;
    const least = known.restores === "fp" ? WORN_OUT : 0;
    if (known.restores) return inNeed(known, caster, company, least).length ? "needed" : "healing";
    return known.is_hostile ? "harm" : "help";
  }
  const order: Group[] = encounter
    ? ["needed", "harm", "help", "healing"]
    : ["needed", "help", "healing", "harm"];
  const groups = order
    .map((group) => ({ group, members: of.filter((each) => groupOf(each) === group) }))
    .filter(({ members }) => members.length);
  const others = of.filter((each) => !groupOf(each));
  const buttons = (some: SpellbookEntry[]) => (
    <div className="choices spells">
      {some.map(({ spell, summary }, index) => (
        <button key={index} className="choice" onClick={() => onPick(spell.name)}>
          <span>
            <b>{spell.name}</b>
            <small>{summary || columnsText(spell)}</small>
          </span>
          <b>{spell.level}</b>
        </button>
      ))}
    </div>
  );
  if (of.length <= SHORT_LIST) {
    return buttons([...groups.flatMap(({ members }) => members), ...others]);
  }

  const sought = wanted.trim().toLowerCase();
  return (
    <>
      <input
        type="search"
        aria-label={t`Find a spell`}
        placeholder={t`Find a spell`}
        value={wanted}
        onChange={(event) => setWanted(event.target.value)}
      />
      {sought || !groups.length ? (
        buttons(
          of.filter(({ spell, summary }) =>
            `${spell.name} ${summary}`.toLowerCase().includes(sought),
          ),
        )
      ) : (
        <>
          {groups.map(({ group, members }) => (
            <div key={group} className="field" role="group" aria-label={t(GROUPS[group])}>
              <span className="label">{t(GROUPS[group])}</span>
              {buttons(members)}
            </div>
          ))}
          {others.length > 0 && (
            <Fold title={t`Other spells`} note={String(others.length)}>
              {buttons(others)}
            </Fold>
          )}
        </>
      )}
    </>
  );
}
