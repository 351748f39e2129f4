import { useEffect, useEffectEvent } from "react";
import type { Table } from "../../live/table";
import { flagTitle } from "../../ui/title";
import { onEveryTouch } from "../../ui/touches";

const TUNES = { "Your turn": [523, 784], "Defend!": [880, 660, 880], "Your call": [660] };
const NOTE_SECONDS = 0.14;

export interface Attention {
  text: keyof typeof TUNES;
  /** The turn or the prompt. */
  id: number;
}

/** What the table wants of the viewer now. The GM's own NPCs' turns are no news to him. */
export function attentionOf({ state, isGm }: Pick<Table, "state" | "isGm">): Attention | undefined {
  const { prompts, encounter, characters, requests } = state;
  const own = prompts.filter((each) => each.question && (!isGm || each.waits_for === "gm"));
  const threat = own.find(({ kind }) => kind === "defense" || kind === "dive");
  if (threat) return { text: "Defend!", id: threat.id };
  if (!isGm && encounter && characters[encounter.acting ?? 0]?.controls) {
    return { text: "Your turn", id: encounter.turn };
  }
  const asked = own[0] ?? (isGm ? requests[0] : undefined);
  return asked && { text: "Your call", id: asked.id };
}

let speaker: AudioContext | undefined;

/** A browser stays silent until it is touched, and iOS again once a lock has "interrupted" it. */
function wakeSpeaker() {
  speaker ??= new AudioContext();
  void speaker.resume();
  return speaker;
}

export function sound(text: Attention["text"]) {
  const context = wakeSpeaker();
  TUNES[text].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_SECONDS);
  });
  navigator.vibrate?.(TUNES[text].flatMap(() => [120, 60]));
}

/** Each new one shows in the tab's title, and if `audible` is heard and felt. */
export function useAttentionSignals(attention: Attention | undefined, audible: boolean) {
  const { text, id } = attention ?? {};
  const announce = useEffectEvent(() => {
    if (text && audible && navigator.userActivation?.hasBeenActive !== false) sound(text);
  });
  useEffect(() => announce(), [text, id]);
  useEffect(() => (audible ? onEveryTouch(wakeSpeaker) : undefined), [audible]);
  useEffect(() => (text ? flagTitle(text) : undefined), [text]);
}
