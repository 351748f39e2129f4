import type { ReactNode, ToggleEvent } from "react";

interface Props {
  title: string;
  /** What is set inside, so that nothing counts unseen. */
  note?: string;
  open?: boolean;
  /** Of the folds with one name, only one is open at a time. */
  name?: string;
  onToggle?(event: ToggleEvent<HTMLDetailsElement>): void;
  children: ReactNode;
}

export function Fold({ title, note, children, ...details }: Props) {
  return (
    <details className="fold" {...details}>
      <summary>
        {title}
        {note && <small>{note}</small>}
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
