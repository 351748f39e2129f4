import {
  type ComponentProps,
  type FormEvent,
  type ReactNode,
  useEffect,
  useId,
  useState,
} from "react";
import { createPortal } from "react-dom";
import { attachError, type FormError, formErrorOf } from "./formErrors";

export class Values {
  constructor(private readonly data: FormData) {}

  text(name: string): string {
    return String(this.data.get(name) ?? "");
  }

  number(name: string): number | undefined {
    return this.text(name) === "" ? undefined : Number(this.text(name));
  }

  all(name: string): string[] {
    return this.data.getAll(name).map(String);
  }

  has(name: string): boolean {
    return this.data.has(name);
  }
}

interface FormProps {
  submit: string;
  onSubmit(values: Values): Promise<unknown>;
  /** What it says once it has worked, until it is used again. */
  done?: string;
  /** Its button is not the page's main one. */
  plain?: boolean;
  className?: string;
  children?: ReactNode;
}

/** It keeps what was typed when the server refuses, and says why beside the field. */
export function Form({ submit, onSubmit, done, plain, className = "stack", children }: FormProps) {
  const [stage, setStage] = useState<"fresh" | "unsaved" | "busy" | "done">("fresh");
  const [fault, setFault] = useState<FormError>();

  async function handle(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    setStage("busy");
    setFault(undefined);
    try {
      await onSubmit(new Values(new FormData(form)));
      form.reset();
      setStage("done");
    } catch (failure) {
      setFault(formErrorOf(form, failure as Error));
      setStage(stage === "unsaved" ? stage : "fresh");
    }
  }

  return (
    <form
      className={className}
      data-unsaved={stage === "unsaved" || undefined}
      onChange={() => stage !== "busy" && setStage("unsaved")}
      onSubmit={(event) => void handle(event)}
    >
      {children}
      <button className={plain ? undefined : "primary"} disabled={stage === "busy"}>
        {submit}
      </button>
      {fault && <ErrorNote {...fault} />}
      {done && stage === "done" && (
        <p className="done" role="status">
          {done}
        </p>
      )}
    </form>
  );
}

function ErrorNote({ text, control }: FormError) {
  const id = useId();
  const [note] = useState(() =>
    Object.assign(document.createElement("div"), { id, className: "fault" }),
  );
  useEffect(() => control && attachError(note, control), [note, control]);
  return control ? createPortal(<Alert>{text}</Alert>, note) : <Alert>{text}</Alert>;
}

export function Alert({ children }: { children: ReactNode }) {
  return children ? (
    <p className="alert" role="alert">
      {children}
    </p>
  ) : null;
}

interface Labeled {
  label: string;
  hint?: string;
}

function Labeled({ label, hint, id, children }: Labeled & { id: string; children: ReactNode }) {
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Field({ label, hint, ...input }: Labeled & ComponentProps<"input">) {
  const id = useId();
  return (
    <Labeled {...{ label, hint, id }}>
      <input id={id} aria-describedby={hint && `${id}-hint`} {...input} />
    </Labeled>
  );
}

export function SelectField({ label, hint, ...select }: Labeled & ComponentProps<"select">) {
  const id = useId();
  return (
    <Labeled {...{ label, hint, id }}>
      <select id={id} aria-describedby={hint && `${id}-hint`} {...select} />
    </Labeled>
  );
}

export function Check({ label, hint, ...input }: Labeled & ComponentProps<"input">) {
  return (
    <label className="check">
      <input type="checkbox" {...input} />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
