import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { Spell } from "../../api/schema.generated";
import { CastForm, type CastingProps } from "./CastForm";
import { SetUp } from "./SetUp";
import { useSpellbook } from "./spellbook";
import { SpellsOn } from "./SpellsOn";
import { columnsText } from "./words";

const SHORT_LIST = 10;

interface Props extends CastingProps {
  /** In answer to an attack, only these can be cast. */
  blockingOnly?: boolean;
  /** The spell to start at. */
  opensAt?: string;
}

/** His spells. The one that he picks takes the list's place. */
export function Spells(props: Props) {
  const { caster, blockingOnly, opensAt, onCast } = props;
  const known = useSpellbook(caster);
  const [picked, pick] = useState(opensAt);
  const [settingUp, setSettingUp] = useState(false);
  const chosen = known.find(({ spell }) => spell.name === picked);
  if (!chosen) {
    const offered = known.filter((each) => each.is_blocking || !blockingOnly);
    return (
      <>
        {!blockingOnly && <SpellsOn caster={caster} />}
        <SpellList of={offered.map(({ spell }) => spell)} onPick={pick} />
      </>
    );
  }
  const { spell } = chosen;
  return (
    <section className="stack" aria-label={spell.name}>
      <div className="row casting">
        <div className="grow">
          <h3>{spell.name}</h3>
          <small>{columnsText(spell)}</small>
        </div>
        {!settingUp && <button onClick={() => setSettingUp(true)}>{t`Set up`}</button>}
        <button
          onClick={() => (settingUp ? setSettingUp(false) : pick(undefined))}
        >{t`Back`}</button>
      </div>
      {settingUp ? (
        <SetUp caster={caster} spell={spell} onDone={() => setSettingUp(false)} />
      ) : (
        <CastForm
          {...props}
          known={chosen}
          onCast={() => {
            pick(undefined);
            onCast?.();
          }}
        />
      )}
    </section>
  );
}

function SpellList({ of, onPick }: { of: Spell[]; onPick(name: string): void }) {
  const [wanted, setWanted] = useState("");
  const found = of.filter(({ name }) => name.toLowerCase().includes(wanted.trim().toLowerCase()));
  return (
    <>
      {of.length > SHORT_LIST && (
        <input
          type="search"
          aria-label={t`Find a spell`}
          placeholder={t`Find a spell`}
          value={wanted}
          onChange={(event) => setWanted(event.target.value)}
        />
      )}
      <div className="choices spells">
        {found.map((spell, index) => (
          <button key={index} className="choice" onClick={() => onPick(spell.name)}>
            <span>
              <b>{spell.name}</b>
              <small>{columnsText(spell)}</small>
            </span>
            <b>{spell.level}</b>
          </button>
        ))}
      </div>
    </>
  );
}
