import { t } from "@lingui/core/macro";
import type { CharacterView } from "../../api/schema.generated";
import { Fold } from "../../ui/Fold";
import { useSpellbook } from "./spellbook";
import { Spells } from "./Spells";

/** Those of his spells that answer an attack, but are no defense by themselves (B241). */
export function BlockingSpells({ caster }: { caster: CharacterView }) {
  return (
    useSpellbook(caster).some((each) => each.is_blocking && !each.is_a_defense) && (
      <Fold title={t`Cast a Blocking spell first`}>
        <Spells caster={caster} blockingOnly />
      </Fold>
    )
  );
}
