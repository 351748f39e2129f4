/** The focus goes with the play, so that the next choice is always a few Tabs away. */

import { useEffect } from "react";

export const TYPING = "input:not([type=checkbox]), select, textarea";

const focus = (element?: HTMLElement | null) => element?.focus({ preventScroll: true });

/** On the prompt and not on an answer, which an Enter meant for something else would give. */
export function focusPrompt(prompt: HTMLElement | null) {
  if (!document.activeElement?.closest(`${TYPING}, .prompt`)) focus(prompt);
}

export function focusStage() {
  focus(document.querySelector<HTMLElement>(".prompts .prompt[tabindex]"));
  if (!document.activeElement?.matches(".prompt")) {
    focus(document.querySelector<HTMLElement>(".stage"));
  }
}

/** A button that rests after a command gets the focus back. One that is gone leaves it to the stage. */
export function useKeptFocus() {
  useEffect(() => {
    let last: HTMLElement | undefined;
    const done = new AbortController();
    addEventListener("focusin", ({ target }) => (last = target as HTMLElement), done);
    addEventListener("pointerdown", () => (last = undefined), done);
    const changes = new MutationObserver(() => {
      if (!last || document.activeElement !== document.body) return;
      if (last.isConnected) focus(last);
      else focusStage();
    });
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["disabled"],
    });
    return () => {
      done.abort();
      changes.disconnect();
    };
  }, []);
}
