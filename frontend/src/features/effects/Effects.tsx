import { t } from "@lingui/core/macro";
import type { EffectView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Check, Form } from "../../ui/Form";
import { duration } from "../clock/durations";
import { presentIn } from "../objects/present";
import { ConditionPicker, SecretCheck } from "./ConditionPicker";
import { EffectFields, effectOf } from "./EffectFields";
import { inALine } from "./words";

interface Props {
  effects: EffectView[];
  /** None, for the scene. */
  characters: number[];
  onPlaced(): void;
}

/** Who stands in a fire or a cloud that lies on no map. */
function Inside({ effect: { id, name, inside } }: { effect: EffectView }) {
  const { state, busy, act } = useTable();
  const present = presentIn(state).map((one) => one.id);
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

export function EffectList({ effects }: Pick<Props, "effects">) {
  const { isGm, busy, act } = useTable();
  return (
    <ul className="list">
      {effects.map((each) => (
        <li key={each.id}>
          <div className="row spread">
            <div className="grow">
              <b>{each.name}</b>{" "}
              <small>{each.seconds_left ? duration(each.seconds_left) : ""}</small>{" "}
              {each.secret && <span className="tag wait">{t`secret`}</span>}
              <div>
                <small>{inALine(each.does)}</small>
              </div>
            </div>
            {isGm && (
              <button
                aria-label={t`End ${{ name: each.name }}`}
                disabled={busy}
                onClick={() => act({ type: "end_effect", effect: each.id })}
              >
                {t({ message: "End", context: "verb" })}
              </button>
            )}
          </div>
          {each.inside && <Inside effect={each} />}
        </li>
      ))}
    </ul>
  );
}

export function NewEffect({ characters, onPlaced }: Omit<Props, "effects">) {
  const { send } = useTable();
  return (
    <>
      <ConditionPicker characters={characters} onPlaced={onPlaced} />
      <h3>{t`An effect of your own`}</h3>
      <Form
        submit={t`Place the effect`}
        onSubmit={(values) =>
          send({
            type: "add_effect",
            effect: effectOf(values),
            characters,
            secret: values.has("secret"),
          }).then(onPlaced)
        }
      >
        <EffectFields />
        <SecretCheck characters={characters} />
      </Form>
    </>
  );
}

export function Effects({ effects, ...placing }: Props) {
  return (
    <>
      <EffectList effects={effects} />
      <NewEffect {...placing} />
    </>
  );
}
