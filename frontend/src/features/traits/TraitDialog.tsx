import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { useRef, useState } from "react";
import { Refused } from "../../api/client";
import type { OwnTrait, TraitVocabulary } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Field, Form } from "../../ui/Form";
import { revealControl } from "../../ui/formErrors";
import { ElementFields } from "./ElementFields";
import { type Element, STARTS } from "./elements";
import { useVerdicts } from "./queries";

interface Props {
  name: string;
  was?: OwnTrait;
  vocabulary: TraitVocabulary;
  onClose(): void;
}

export function TraitDialog({ name, was, vocabulary, onClose }: Props) {
  const { send } = useTable();
  const [parts, setParts] = useState(
    (was?.elements ?? []).map((element, key) => ({ key, element })),
  );
  const [isAdding, setAdding] = useState(false);
  const verdicts = useVerdicts(parts);
  const [nextKey, setNextKey] = useState(parts.length);
  const list = useRef<HTMLDivElement>(null);

  function add(element: Element) {
    setParts([...parts, { key: nextKey, element }]);
    setNextKey(nextKey + 1);
    setAdding(false);
  }

  async function save(name: string) {
    if (!parts.length) throw new Error(t`Choose what it does first.`);
    const elements = parts.map(({ element }) => element);
    await send({ type: "define_trait", name, elements, was: was?.name }).catch(
      (failure: unknown) => {
        if (!(failure instanceof Refused)) throw failure;
        if (failure.problem.code === "no_change") return;
        if (!failure.fieldError?.path.startsWith("elements")) throw failure;
        const marked = list.current?.querySelector<HTMLElement>("[aria-invalid=true]");
        if (marked) revealControl(marked);
        throw new Error(
          marked ? t`It is not saved. Mend the field that is marked.` : failure.message,
        );
      },
    );
    onClose();
  }

  return (
    <Dialog title={was ? t`Change ${name}` : t`Make a trait`} onClose={onClose}>
      <Form submit={t`Save the trait`} onSubmit={(values) => save(values.text("name"))}>
        <Field
          label={t`Name`}
          hint={t`It applies to everyone in this campaign who has a trait of this name.`}
          name="name"
          defaultValue={name}
          required
        />
        <div className="stack" ref={list}>
          {parts.map(({ key, element }, place) => (
            <ElementFields
              key={key}
              {...{ element, vocabulary }}
              number={place + 1}
              verdict={verdicts?.get(key)}
              onChange={(element) =>
                setParts(parts.map((each) => (each.key === key ? { key, element } : each)))
              }
              onRemove={() => setParts(parts.filter((each) => each.key !== key))}
            />
          ))}
        </div>
        {isAdding || !parts.length ? (
          <fieldset>
            <legend>{parts.length ? t`What else does it do?` : t`What does it do?`}</legend>
            <div className="picks">
              {STARTS.map(({ title, example, element }) => (
                <button key={title.id} type="button" onClick={() => add(element)}>
                  {i18n._(title)}
                  <small>{i18n._(example)}</small>
                </button>
              ))}
            </div>
          </fieldset>
        ) : (
          <button type="button" onClick={() => setAdding(true)}>
            {t`Add something else that it does`}
          </button>
        )}
      </Form>
    </Dialog>
  );
}
