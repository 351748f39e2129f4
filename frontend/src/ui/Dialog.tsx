import { t } from "@lingui/core/macro";
import {
  createContext,
  type ReactNode,
  type Ref,
  use,
  useEffect,
  useId,
  useImperativeHandle,
  useRef,
  useState,
} from "react";
import { revealControl } from "./formErrors";

/** What the page has to say. A dialog repeats it, since it hides the page. */
export const Notices = createContext<ReactNode>(null);

export interface Closable {
  /** As its Close button does. */
  close(): void;
}

interface Props {
  title: string;
  onClose(): void;
  ref?: Ref<Closable>;
  children: ReactNode;
}

/** With unsaved work in a form, the first try to close it only asks. */
export function Dialog({ title, onClose, ref, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const [asking, setAsking] = useState(false);
  const unsaved = () => dialog.current?.querySelector("form[data-unsaved]");

  function close() {
    if (unsaved() && !asking) setAsking(true);
    else dialog.current?.close();
  }

  function goOn() {
    const control = unsaved()?.querySelector<HTMLElement>("input, select, textarea");
    if (control) revealControl(control);
    setAsking(false);
  }

  useEffect(() => dialog.current?.showModal(), []);
  useImperativeHandle(ref, () => ({ close }));
  return (
    // React passes the closing of an inner dialog on to the outer one.
    <dialog
      ref={dialog}
      onClose={({ target }) => target === dialog.current && onClose()}
      onCancel={(event) => {
        if (event.target !== dialog.current) return;
        event.preventDefault();
        close();
      }}
      onChange={() => setAsking(false)}
      onSubmit={() => setAsking(false)}
      aria-labelledby={id}
    >
      <header className="row spread">
        <h2 id={id}>{title}</h2>
        <button className="quiet" onClick={close}>
          {t`Close`}
        </button>
        {asking && (
          <div className="notice row" role="alert">
            <span className="grow">{t`What you entered is not saved.`}</span>
            <button onClick={goOn}>{t`Keep editing`}</button>
            <button onClick={close}>{t`Discard it`}</button>
          </div>
        )}
        {use(Notices)}
      </header>
      {children}
    </dialog>
  );
}
