/** Puts a form's refusal beside the control that it is about. */
import { Refused } from "../api/client";
import { controlAtFault } from "../api/fields";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const CONTROLS = "input:not([type=hidden], [type=checkbox], [readonly]), select, textarea";

export interface Fault {
  text: string;
  control?: Control;
}

export function faultIn(form: HTMLFormElement, failure: Error): Fault {
  const complaint = failure instanceof Refused && failure.complaint;
  const control =
    complaint && controlAtFault([...form.querySelectorAll<Control>(CONTROLS)], complaint);
  if (!control) return { text: failure.message };
  const label = control.labels?.[0]?.textContent ?? control.ariaLabel;
  const needsLabel = label && complaint.reason !== failure.message;
  return { control, text: needsLabel ? `${label}: ${complaint.reason}` : failure.message };
}

export function bringOut(control: HTMLElement) {
  for (let fold; (fold = control.closest<HTMLDetailsElement>("details:not([open])"));) {
    fold.open = true;
  }
  control.focus();
}

/** Marks the control, and sets the note after it. Gives the function that takes both back. */
export function pin(note: HTMLElement, control: Control): () => void {
  (control.closest(".field") ?? control).after(note);
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-errormessage", note.id);
  bringOut(control);
  note.scrollIntoView({ block: "nearest" });
  return () => {
    note.remove();
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-errormessage");
  };
}
