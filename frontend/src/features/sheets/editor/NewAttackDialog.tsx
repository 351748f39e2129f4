import { t } from "@lingui/core/macro";
import { useTable } from "../../../live/table";
import { Dialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { SourceFields, sourcesOf } from "../../injury/Sources";
import { WeaponFields, weaponOf } from "./WeaponFields";

export function NewAttackDialog({ character, onClose }: { character: number; onClose(): void }) {
  const { send } = useTable();
  return (
    <Dialog title={t`Add an attack`} onClose={onClose}>
      <Form
        submit={t`Add`}
        onSubmit={(values) =>
          send({
            type: "add_attack",
            character,
            weapon: { ...weaponOf(values, ""), sources: sourcesOf(values) },
          }).then(onClose)
        }
      >
        <WeaponFields n="" />
        <SourceFields />
        <small>{t`Edit it afterwards for a Block, an area, an aura, poison or a beam’s power.`}</small>
      </Form>
    </Dialog>
  );
}
