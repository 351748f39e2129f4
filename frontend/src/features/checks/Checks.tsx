import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { useState } from "react";
import type { CharacterView, CheckOption } from "../../api/schema.generated";
import { useRolling } from "./rolling";

const GROUPS: Record<CheckOption["group"], MessageDescriptor> = {
  Attributes: msg`Attributes`,
  Senses: msg`Senses`,
  Defenses: msg`Defenses`,
  "Self-control": msg`Self-control`,
  Skills: msg`Skills`,
  Spells: msg`Spells`,
  Attacks: msg`Attacks`,
};

interface Props {
  character: CharacterView;
  /** Without it, the result is shown here. */
  onRolled?(): void;
}

/** Every number that a character can roll against. A tap rolls it. */
export function Checks({ character, onRolled }: Props) {
  const { checks, manner, button, result } = useRolling(character.id, onRolled);
  const [filter, setFilter] = useState("");
  const wanted = filter.trim().toLowerCase();
  const shown = checks?.filter(({ score }) => score.label.toLowerCase().includes(wanted));
  const groups = [...new Set(shown?.map(({ group }) => group))];
  return (
    <div className="stack checks">
      {manner}
      <input
        type="search"
        aria-label={t`Find a roll`}
        placeholder={t`Find a skill or attribute`}
        value={filter}
        onChange={({ target }) => setFilter(target.value)}
      />
      {groups.map((group) => (
        <section key={group} aria-label={t(GROUPS[group])}>
          <h3 className="label">{t(GROUPS[group])}</h3>
          <div className="choices minor">
            {shown?.filter((each) => each.group === group).map((each) => button(each))}
          </div>
        </section>
      ))}
      {shown?.length === 0 && (
        <p className="empty">{t`Nothing has that name. Roll the attribute that it defaults to.`}</p>
      )}
      {result}
    </div>
  );
}
