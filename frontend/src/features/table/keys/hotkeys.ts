/** A control takes a key by naming it in `aria-keyshortcuts`. Digits go by what is on the stage. */

import { TYPING } from "./focus";

/** The digit before this one, and the keypad at which it was typed. */
let begun: { digit: string; keypad: HTMLElement } | undefined;

const shown = (selector: string) =>
  [...document.querySelectorAll<HTMLElement>(selector)].filter(
    (each) => each.getClientRects().length && !each.closest("details:not([open])"),
  );

const CHOICES = ".stage .choice";
const KEYPADS = ".keypad, .total";

/** Keeps each choice marked with the digit that presses it. Gives the function that stops. */
export function showDigits(): () => void {
  let frame = 0;
  function mark(choices: HTMLElement[]) {
    for (const each of document.querySelectorAll("[data-digit]"))
      each.removeAttribute("data-digit");
    choices.slice(0, 9).forEach((each, index) => (each.dataset.digit = String(index + 1)));
  }
  function renumber() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() =>
      mark(shown(`dialog, ${KEYPADS}`).length ? [] : shown(CHOICES)),
    );
  }
  const changes = new MutationObserver(renumber);
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  renumber();
  return () => {
    changes.disconnect();
    cancelAnimationFrame(frame);
    mark([]);
  };
}

/** At a keypad the digits spell a total, which Enter then gives. */
function keyIn(keypad: HTMLElement, digit: string) {
  const field = keypad.querySelector("input");
  if (field) return field.focus();
  const keyFor = (total: string) =>
    [...keypad.querySelectorAll("button")].find((each) => each.textContent === total);
  const first = begun?.keypad === keypad ? begun.digit : "";
  // 5 and then 9 is a correction, but 1 and then 9 is a total that three dice cannot show.
  const total = keyFor(first) && !keyFor(first + digit) ? digit : first + digit;
  begun = total === digit ? { digit, keypad } : undefined;
  keypad.closest<HTMLElement>(".prompt")?.focus();
  keyFor(total)?.focus();
}

export function handleHotkey(event: KeyboardEvent) {
  const { key, repeat, altKey, ctrlKey, metaKey } = event;
  const target = event.target as Element;
  const isTaken = event.defaultPrevented || target.matches(TYPING) || shown("dialog").length;
  if (repeat || altKey || ctrlKey || metaKey || isTaken) return;
  const isDigit = /^\d$/.test(key);
  const keypads = shown(KEYPADS);
  const keypad = keypads.find((each) => target.closest(".prompt")?.contains(each)) ?? keypads[0];
  if (isDigit && keypad) return keyIn(keypad, key);
  if (key !== "Shift") begun = undefined;
  const control = isDigit
    ? shown(CHOICES)[Number(key) - 1]
    : shown("[aria-keyshortcuts]").find((each) =>
        each.getAttribute("aria-keyshortcuts")?.split(" ").includes(key.toLowerCase()),
      );
  // A prompt that has only just come takes no tap, and no key: it was meant for something else.
  if (!control || getComputedStyle(control).pointerEvents === "none") return;
  control.focus();
  // The slash that leads to the chat box is the first letter of a command.
  if (control.matches(TYPING)) return;
  event.preventDefault();
  control.click();
}
