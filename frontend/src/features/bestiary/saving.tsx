import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Refused } from "../../api/client";
import type { Events } from "../../api/schema.generated";
import type { BeastOptions } from "../../api/uploads";
import { Dialog } from "../../ui/Dialog";
import { Field, Form } from "../../ui/Form";

type Save = (how: BeastOptions) => Promise<Events>;

interface NameClash {
  message: string;
  save: Save;
  resolve(answer: Events): void;
  reject(reason: Error): void;
}

/** `keep` saves to the bestiary, and asks the `question` before an entry there is replaced. */
export function useBestiarySave() {
  const [clash, setClash] = useState<NameClash>();

  const keep = (save: Save) =>
    save({ replace: false }).catch((failure: unknown) => {
      if (!(failure instanceof Refused && failure.problem.code === "name_taken")) throw failure;
      return new Promise<Events>((resolve, reject) =>
        setClash({ message: failure.message, save, resolve, reject }),
      );
    });

  return {
    keep,
    question: clash && <NameTakenDialog {...clash} onDone={() => setClash(undefined)} />,
  };
}

function NameTakenDialog({
  message,
  save,
  resolve,
  reject,
  onDone,
}: NameClash & { onDone(): void }) {
  async function saveAs(how: BeastOptions) {
    resolve(await save(how));
    onDone();
  }

  function giveUp() {
    reject(new Error(t`${message} This one was not kept.`));
    onDone();
  }

  return (
    <Dialog title={t`That name is taken`} onClose={giveUp}>
      <div className="stack">
        <Form
          submit={t`Keep both`}
          onSubmit={(values) => saveAs({ name: values.text("name"), replace: false })}
        >
          <p>{message}</p>
          <Field label={t`A name for the new one`} name="name" maxLength={100} required />
        </Form>
        <Form submit={t`Replace the old one`} plain onSubmit={() => saveAs({ replace: true })}>
          <small>{t`Or replace it, in prepared encounters too. Undo cannot bring it back.`}</small>
        </Form>
      </div>
    </Dialog>
  );
}
