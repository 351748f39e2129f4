import { useEffect, useEffectEvent, useRef } from "react";

export interface Keys {
  onArrow(forward: boolean, byTurn: boolean): void;
  onSpace(): void;
  /** What is being written is about the card on the screen, which must therefore stay. */
  onWriting(): void;
}

const TEXT = "input:not([type=checkbox], [type=range])";
const EVENTS = ["keydown", "focusin", "pointerdown"] as const;

/** A control keeps its own keys if the keyboard was used to reach it. */
export function useKeys({ onArrow, onSpace, onWriting }: Keys) {
  const pressed = useRef<EventTarget>(null);
  const hear = useEffectEvent((event: Event) => {
    const target = event.target as HTMLElement;
    if (event.type === "pointerdown") pressed.current = target.closest(".transport, .board");
    else if (target.matches(TEXT)) onWriting();
    if (!(event instanceof KeyboardEvent) || target.matches(TEXT)) return;
    if (event.key === "Tab") pressed.current = null;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const isFree = (controls: string) => pressed.current || !target.closest(controls);
    const isArrow = event.key === "ArrowLeft" || event.key === "ArrowRight";
    if (isArrow && isFree("select, [type=range], .board")) {
      onArrow(event.key === "ArrowRight", event.shiftKey);
    } else if (event.key === " " && isFree("button, summary, select, [type=checkbox]")) onSpace();
    else return;
    if (pressed.current) target.blur();
    event.preventDefault();
    event.stopPropagation();
  });
  useEffect(() => {
    const done = new AbortController();
    const options = { capture: true, signal: done.signal };
    for (const type of EVENTS) addEventListener(type, (event) => hear(event), options);
    return () => done.abort();
  }, []);
}
