import { type ReactNode, useEffect, useId, useRef } from "react";

interface Props {
  title: string;
  onClose(): void;
  children: ReactNode;
}

export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    // React passes the closing of an inner dialog on to the outer one.
    <dialog
      ref={dialog}
      onClose={({ target }) => target === dialog.current && onClose()}
      aria-labelledby={id}
    >
      <header className="row spread">
        <h2 id={id}>{title}</h2>
        <button className="quiet" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      {children}
    </dialog>
  );
}
