import { t } from "@lingui/core/macro";
import { useRef, useState } from "react";
import { CastForm, type CastingProps } from "./CastForm";
import { SetUp } from "./SetUp";
import { useSpellbook } from "./spellbook";
import { SpellList } from "./SpellList";
import { SpellsOn } from "./SpellsOn";
import { columnsText } from "./words";

interface Props extends CastingProps {
  /** In answer to an attack, only these can be cast. */
  blockingOnly?: boolean;
  /** The spell to start at. */
  opensAt?: string;
}

/** His spells. The one that he picks takes the list's place. */
export default function SpellPicker(props: Props) {
  const { caster, blockingOnly, opensAt, onCast } = props;
  const known = useSpellbook(caster);
  const [picked, pick] = useState(opensAt);
  const [settingUp, setSettingUp] = useState(false);
  const chosen = known.find(({ spell }) => spell.name === picked);
  const form = useRef<HTMLElement>(null);
  if (!chosen) {
    const offered = known.filter((each) => each.is_blocking || !blockingOnly);
    return (
      <>
        {!blockingOnly && <SpellsOn caster={caster} />}
        <SpellList caster={caster} of={offered} onPick={pick} />
      </>
    );
  }
  const { spell } = chosen;
  // A long list leaves the page scrolled past the form. An area needs the map above it in sight.
  const block = chosen.aimed_at === "area" ? "center" : "start";
  return (
    <section ref={form} className="stack" aria-label={spell.name}>
      <div className="row casting">
        <h3 className="grow">{spell.name}</h3>
        {!settingUp && <button onClick={() => setSettingUp(true)}>{t`Set up`}</button>}
        <button
          onClick={() => (settingUp ? setSettingUp(false) : pick(undefined))}
        >{t`Back`}</button>
        <small>{columnsText(spell)}</small>
      </div>
      {settingUp ? (
        <SetUp caster={caster} spell={spell} onDone={() => setSettingUp(false)} />
      ) : (
        <CastForm
          {...props}
          known={chosen}
          onShown={() => form.current?.firstElementChild?.scrollIntoView({ block })}
          onCast={() => {
            pick(undefined);
            onCast?.();
          }}
        />
      )}
    </section>
  );
}
