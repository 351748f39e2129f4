import { t } from "@lingui/core/macro";
import { useRef, useState } from "react";
import { Refused } from "../../api/client";
import type { OwnTrait, TraitVocabulary } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Field, Form } from "../../ui/Form";
import { revealControl } from "../../ui/formErrors";
import { ElementList } from "./ElementList";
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
  const verdicts = useVerdicts(parts);
  const list = useRef<HTMLDivElement>(null);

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
          <ElementList
            {...{ parts, vocabulary }}
            verdictOf={(key) => verdicts?.get(key)}
            onChange={setParts}
          />
        </div>
      </Form>
    </Dialog>
  );
}
