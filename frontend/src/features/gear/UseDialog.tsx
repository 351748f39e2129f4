import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Refused } from "../../api/client";
import type { Recipient, UseView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Field, Form, SelectField, type Values } from "../../ui/Form";
import type { Act } from "../prompts/Offer";

interface Props {
  character: number;
  item: string;
  use: UseView;
  others: Recipient[];
  attempt(command: Act, barred: boolean): Promise<void>;
  onClose(): void;
}

/** Who gets a potion, or a scroll's spell. What the rules refuse can then be put to the GM. */
export default function UseDialog({ character, item, use, others, attempt, onClose }: Props) {
  const { state } = useTable();
  const [objection, setObjection] = useState<string>();
  const isScroll = use.kind === "scroll";
  const health = (id: number) => {
    const numbers = state.characters[id]?.numbers;
    return numbers && !state.characters[id]?.conditions.includes("dead")
      ? numbers.hp / numbers.max_hp
      : 1;
  };
  const [worstHurt] = [...(isScroll ? [character] : []), ...others.map((each) => each.character)]
    .filter((id) => use.heals && health(id) < 1)
    .sort((one, other) => health(one) - health(other));

  async function save(values: Values) {
    const [to, energy, radius] = ["to", "energy", "radius"].map((name) => values.number(name));
    try {
      await attempt({ type: "use_item", character, item, to, energy, radius }, Boolean(objection));
      onClose();
    } catch (failure) {
      if (objection || !(failure instanceof Refused && failure.problem.status === 422))
        throw failure;
      setObjection(failure.message);
    }
  }

  return (
    <Dialog title={item} onClose={onClose}>
      <Form submit={objection ? t`Ask the GM` : isScroll ? t`Read it` : t`Give it`} onSubmit={save}>
        <div className="stack" onChange={() => setObjection(undefined)}>
          <p>{t`When used: ${{ does: use.does }}`}</p>
          <SelectField
            label={isScroll ? t`Subject` : t`Who drinks it`}
            name="to"
            defaultValue={worstHurt === character ? undefined : worstHurt}
          >
            {isScroll && <option value="">{state.characters[character]?.name}</option>}
            {others.map((each) => (
              <option key={each.character} value={each.character}>
                {each.name}
              </option>
            ))}
          </SelectField>
          {isScroll && (
            <Field
              label={t`Energy`}
              name="energy"
              type="number"
              min={1}
              placeholder={t`As the scroll has it`}
            />
          )}
          {use.area && <Field label={t`Radius, in yards`} name="radius" type="number" min={1} />}
        </div>
        {objection && <p className="notice">{objection}</p>}
      </Form>
    </Dialog>
  );
}
