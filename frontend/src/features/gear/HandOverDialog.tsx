import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Refused } from "../../api/client";
import type { Item, Recipient } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Field, Form, SelectField, type Values } from "../../ui/Form";
import type { Act } from "../prompts/Offer";

interface Props {
  character: number;
  item: Item;
  objection: string | null;
  recipients: Recipient[];
  attempt(command: Act, barred: boolean): Promise<void>;
  onClose(): void;
}

export function HandOverDialog({ character, item, recipients, attempt, onClose, ...own }: Props) {
  const { isGm } = useTable();
  const [chosen, setChosen] = useState<number>();
  // Whether it is too heavy depends on how many, so only trying tells.
  const [tooHeavy, setTooHeavy] = useState<string>();
  const { name, quantity = 1 } = item;
  const to =
    recipients.find((each) => each.character === chosen) ??
    recipients.find((each) => !each.objection) ??
    recipients[0];
  const objection = own.objection ?? to?.objection ?? tooHeavy;

  async function save(values: Values) {
    if (!to) return;
    const count = values.number("count");
    try {
      await attempt(
        { type: "hand_over", character, item: name, to: to.character, count },
        Boolean(objection),
      );
      onClose();
    } catch (failure) {
      if (!(failure instanceof Refused && failure.problem.code === "unwilling")) throw failure;
      setTooHeavy(failure.message);
    }
  }

  return (
    <Dialog title={t`Hand over ${name}`} onClose={onClose}>
      {to ? (
        <Form submit={objection && !isGm ? t`Ask the GM` : t`Hand over`} onSubmit={save}>
          <div className="stack" onChange={() => setTooHeavy(undefined)}>
            <SelectField
              label={t({ message: "To", context: "hand over to" })}
              value={to.character}
              onChange={({ target }) => setChosen(Number(target.value))}
            >
              {recipients.map((each) => (
                <option key={each.character} value={each.character}>
                  {each.name}
                </option>
              ))}
            </SelectField>
            {quantity > 1 && (
              <Field
                label={t`How many, of ${quantity}`}
                name="count"
                type="number"
                min={1}
                max={quantity}
                defaultValue={1}
                required
              />
            )}
          </div>
          {objection && <p className="notice">{objection}</p>}
        </Form>
      ) : (
        <p className="empty">{t`There is nobody to hand it to.`}</p>
      )}
    </Dialog>
  );
}
