import { t } from "@lingui/core/macro";
import type { CharacterView } from "../../api/schema.generated";
import { Fold } from "../../ui/Fold";
import { useSheet } from "../sheets/sheet";
import { Spells } from "./Spells";
import { isBlocking } from "./words";

/** Those of his spells that answer an attack (B241). */
export function BlockingSpells({ caster }: { caster: CharacterView }) {
  return (
    useSheet(caster).data?.spells?.some(isBlocking) && (
      <Fold title={t`Cast a Blocking spell first`}>
        <Spells caster={caster} blockingOnly />
      </Fold>
    )
  );
}
