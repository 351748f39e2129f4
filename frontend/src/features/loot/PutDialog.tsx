import { t } from "@lingui/core/macro";
import { useState } from "react";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Field, Form, SelectField, type Values } from "../../ui/Form";
import { useKit } from "../gear/kit";

interface Props {
  character: number;
  item?: string;
  onClose(): void;
}

export function PutDialog({ character, item, onClose }: Props) {
  const { send } = useTable();
  const items = useKit(character)
    ?.gear?.items.map((each) => each.item)
    .filter(({ quantity }) => quantity !== 0);
  const [chosen, setChosen] = useState(item);
  const { name, quantity = 1 } = items?.find((each) => each.name === chosen) ?? items?.[0] ?? {};

  const put = (values: Values) =>
    send({ type: "stash_item", character, item: name ?? "", count: values.number("count") }).then(
      onClose,
    );

  return (
    <Dialog title={t`Put in the stash`} onClose={onClose}>
      {items?.length === 0 && <p className="empty">{t`Nothing is listed.`}</p>}
      {name && (
        <Form submit={t`Put it in`} onSubmit={put}>
          <SelectField
            label={t`Item`}
            value={name}
            onChange={({ target }) => setChosen(target.value)}
          >
            {items?.map((each) => (
              <option key={each.name}>{each.name}</option>
            ))}
          </SelectField>
          {quantity > 1 && (
            <Field
              key={name}
              label={t`How many, of ${quantity}`}
              name="count"
              type="number"
              min={1}
              max={quantity}
              defaultValue={quantity}
              required
            />
          )}
        </Form>
      )}
    </Dialog>
  );
}
