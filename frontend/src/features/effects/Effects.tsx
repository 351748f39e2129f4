import { t } from "@lingui/core/macro";
import { useState } from "react";
import { useCatalog } from "../../api/catalog";
import type { EffectView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Check, Form, SelectField } from "../../ui/Form";
import { EffectFields, effectOf } from "./EffectFields";
import { effectDetails } from "./words";

interface Props {
  effects: EffectView[];
  /** None, for the scene. */
  characters: number[];
  onPlaced(): void;
}

/** Who stands in a fire or a cloud that lies on no map. */
function Inside({ effect: { id, name, inside } }: { effect: EffectView }) {
  const { state, busy, act } = useTable();
  const present = state.encounter?.order ?? Object.values(state.characters).map((one) => one.id);
  return (
    <fieldset className="row" disabled={busy}>
      <legend>{t`In the ${name}`}</legend>
      {[...new Set([...present, ...(inside ?? [])])].map((character) => (
        <Check
          key={character}
          label={state.characters[character]?.name ?? ""}
          checked={inside?.includes(character)}
          onChange={({ target }) =>
            act({ type: "cross_area", character, effect: id, inside: target.checked })
          }
        />
      ))}
    </fieldset>
  );
}

export function Effects({ effects, characters, onPlaced }: Props) {
  const { busy, act, send } = useTable();
  const common = useCatalog()?.effects ?? [];
  const [name, setName] = useState("");
  return (
    <>
      <ul className="list">
        {effects.map((each) => (
          <li key={each.id}>
            <div className="row spread">
              <span className="grow">
                <b>{each.name}</b> <small>{effectDetails(each)}</small>
              </span>
              <button
                aria-label={t`End ${{ name: each.name }}`}
                disabled={busy}
                onClick={() => act({ type: "end_effect", effect: each.id })}
              >
                {t({ message: "End", context: "verb" })}
              </button>
            </div>
            {each.inside && <Inside effect={each} />}
          </li>
        ))}
      </ul>
      <SelectField
        label={t`Start from`}
        value={name}
        onChange={(event) => setName(event.target.value)}
      >
        <option value="">{t`A blank effect`}</option>
        {common.map((each) => (
          <option key={each.name}>{each.name}</option>
        ))}
      </SelectField>
      <Form
        key={name}
        submit={t`Place the effect`}
        onSubmit={(values) =>
          send({ type: "add_effect", effect: effectOf(values), characters }).then(onPlaced)
        }
      >
        <EffectFields from={common.find((each) => each.name === name)} />
      </Form>
    </>
  );
}
