import { t } from "@lingui/core/macro";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Field, Form, SelectField, type Values } from "../../ui/Form";
import { fetchSheet } from "../sheets/sheet";

export function GiveDialog({ name, onClose }: { name: string; onClose(): void }) {
  const { campaign, state, send } = useTable();

  async function give(values: Values) {
    const id = Number(values.text("character"));
    const others = ((await fetchSheet({ campaign, id })).traits ?? [])
      .filter((each) => each.name.toLowerCase() !== name.toLowerCase())
      .map(({ name, level, self_control }) => ({ name, level, self_control }));
    const traits = [...others, { name, level: values.number("level") }];
    await send({ type: "edit_sheet", character: id, traits });
    onClose();
  }

  return (
    <Dialog title={t`Give ${name}`} onClose={onClose}>
      <Form submit={t`Add it to the sheet`} onSubmit={give}>
        <div className="figures">
          <SelectField label={t`To`} name="character" required>
            {Object.values(state.characters).map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
          <Field label={t`Level`} name="level" type="number" min={1} defaultValue={1} required />
        </div>
        <small>{t`Mooks who share a sheet all get it.`}</small>
      </Form>
    </Dialog>
  );
}
