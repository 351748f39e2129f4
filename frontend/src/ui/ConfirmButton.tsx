import { type ComponentProps, type ReactNode, useState } from "react";
import { Dialog } from "./Dialog";
import { Form, type Values } from "./Form";

interface Props extends ComponentProps<"button"> {
  question: string;
  /** What else will follow. */
  detail?: string;
  yes: string;
  /** Fields for the question's form. */
  fields?: ReactNode;
  onConfirm(values: Values): Promise<unknown>;
}

/** For a step that is hard to take back. A refusal shows where it was asked. */
export function ConfirmButton({ question, detail, yes, fields, onConfirm, ...button }: Props) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <button {...button} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog title={question} onClose={close}>
          <Form submit={yes} onSubmit={(values) => onConfirm(values).then(close)}>
            {detail && <p>{detail}</p>}
            {fields}
          </Form>
        </Dialog>
      )}
    </>
  );
}
