import { type ComponentProps, useState } from "react";
import { Dialog } from "./Dialog";
import { Form } from "./Form";

interface Props extends ComponentProps<"button"> {
  question: string;
  /** What else will follow. */
  detail?: string;
  yes: string;
  onConfirm(): Promise<unknown>;
}

/** For a step that is hard to take back. A refusal shows where it was asked. */
export function ConfirmButton({ question, detail, yes, onConfirm, ...button }: Props) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <button {...button} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog title={question} onClose={close}>
          <Form submit={yes} onSubmit={() => onConfirm().then(close)}>
            {detail && <p>{detail}</p>}
          </Form>
        </Dialog>
      )}
    </>
  );
}
