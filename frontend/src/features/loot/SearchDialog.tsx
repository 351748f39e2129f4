import { t } from "@lingui/core/macro";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Form, SelectField, type Values } from "../../ui/Form";
import { NamedOptions } from "../../ui/Options";

/** The GM may take any NPC's, beaten or not. */
export default function SearchDialog({ onClose }: { onClose(): void }) {
  const { state, send } = useTable();
  const search = (values: Values) =>
    send({ type: "search", character: Number(values.text("character")) }).then(onClose);
  return (
    <Dialog title={t`Take an NPC’s gear`} onClose={onClose}>
      <Form submit={t`Add it to the spoils`} onSubmit={search}>
        <SelectField label={t`Who`} name="character">
          <NamedOptions of={Object.values(state.characters).filter(({ kind }) => kind !== "pc")} />
        </SelectField>
      </Form>
    </Dialog>
  );
}
