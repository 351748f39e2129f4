import { msg, t } from "@lingui/core/macro";
import { useEffect, useEffectEvent } from "react";
import type { Table } from "../../live/table";
import { flagTitle } from "../../ui/title";
import { onEveryTouch } from "../../ui/touches";

const TUNES = { turn: [523, 784], defense: [880, 660, 880], question: [660] };
export const HEADLINES = { turn: msg`Your turn`, defense: msg`Defend!`, question: msg`Your call` };
const NOTE_SECONDS = 0.14;

export interface Attention {
  kind: keyof typeof TUNES;
  /** The turn or the prompt. */
  id: number;
}

/** What the table wants of the viewer now. The GM's own NPCs' turns are no news to him. */
export function attentionOf({ state, isGm }: Pick<Table, "state" | "isGm">): Attention | undefined {
  const { prompts, encounter, characters, requests } = state;
  const own = prompts.filter((each) => each.question && (!isGm || each.waits_for === "gm"));
  const threat = own.find(({ kind }) => kind === "defense" || kind === "dive");
  if (threat) return { kind: "defense", id: threat.id };
  if (!isGm && encounter && characters[encounter.acting ?? 0]?.controls) {
    return { kind: "turn", id: encounter.turn };
  }
  const asked = own[0] ?? (isGm ? requests[0] : undefined);
  return asked && { kind: "question", id: asked.id };
}

let speaker: AudioContext | undefined;

/** A browser stays silent until it is touched, and iOS again once a lock has "interrupted" it. */
function wakeSpeaker() {
  speaker ??= new AudioContext();
  void speaker.resume();
  return speaker;
}

export function sound(kind: Attention["kind"]) {
  const context = wakeSpeaker();
  TUNES[kind].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_SECONDS);
  });
  navigator.vibrate?.(TUNES[kind].flatMap(() => [120, 60]));
}

/** Each new one shows in the tab's title, and if `audible` is heard and felt. */
export function useAttentionSignals(attention: Attention | undefined, audible: boolean) {
  const { kind, id } = attention ?? {};
  const announce = useEffectEvent(() => {
    if (kind && audible && navigator.userActivation?.hasBeenActive !== false) sound(kind);
  });
  useEffect(() => announce(), [kind, id]);
  useEffect(() => (audible ? onEveryTouch(wakeSpeaker) : undefined), [audible]);
  useEffect(() => (kind ? flagTitle(t(HEADLINES[kind])) : undefined), [kind]);
}
