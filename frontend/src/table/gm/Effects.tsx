import { useState } from "react";
import { useCatalog } from "../../api/catalog";
import type { EffectView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { EffectFields, effectOf } from "../../ui/EffectFields";
import { Form, Select } from "../../ui/Form";
import { effectDetails } from "../../ui/words";

interface Props {
  effects: EffectView[];
  /** None, for the scene. */
  characters: number[];
  onPlaced(): void;
}

export function Effects({ effects, characters, onPlaced }: Props) {
  const { busy, act, send } = useTable();
  const common = useCatalog()?.effects ?? [];
  const [name, setName] = useState("");
  return (
    <>
      <ul className="list">
        {effects.map((each) => (
          <li key={each.id} className="row spread">
            <span className="grow">
              <b>{each.name}</b> <small>{effectDetails(each)}</small>
            </span>
            <button
              aria-label={`End ${each.name}`}
              disabled={busy}
              onClick={() => act({ type: "end_effect", effect: each.id })}
            >
              End
            </button>
          </li>
        ))}
      </ul>
      <Select label="Start from" value={name} onChange={(event) => setName(event.target.value)}>
        <option value="">A blank effect</option>
        {common.map((each) => (
          <option key={each.name}>{each.name}</option>
        ))}
      </Select>
      <Form
        key={name}
        submit="Place the effect"
        onSubmit={(values) =>
          send({ type: "add_effect", effect: effectOf(values), characters }).then(onPlaced)
        }
      >
        <EffectFields from={common.find((each) => each.name === name)} />
      </Form>
    </>
  );
}
