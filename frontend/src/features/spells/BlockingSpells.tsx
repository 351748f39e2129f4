import { t } from "@lingui/core/macro";
import type { CharacterView } from "../../api/schema.generated";
import { Fold } from "../../ui/Fold";
import { useSpellbook } from "./spellbook";
import { Spells } from "./Spells";

/** Those of his spells that answer an attack (B241). */
export function BlockingSpells({ caster }: { caster: CharacterView }) {
  return (
    useSpellbook(caster).some((each) => each.is_blocking) && (
      <Fold title={t`Cast a Blocking spell first`}>
        <Spells caster={caster} blockingOnly />
      </Fold>
    )
  );
}
