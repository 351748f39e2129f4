import { useTable } from "../../live/table";
import { VIEWPOINT } from "../../live/viewpoint";
import { Name } from "../../ui/Name";
import { effectText } from "../effects/words";
import { attentionOf } from "./attention";
import { Bell } from "./Bell";
import { GmButtons } from "./GmButtons";
import { Keys } from "./keys/Keys";
import { Toast } from "./Toast";

/** What follows the last name of a list, and the one before it. */
const JOINTS = ["", " and "];

export function StatusBar({ atTable }: { atTable: boolean }) {
  const { state, cards, live, isGm } = useTable();
  const { characters, encounter, prompts } = state;
  const acting = characters[encounter?.acting ?? 0];
  const attention = attentionOf({ state, isGm });
  const isWatching = state.you.role === "spectator";
  const headline = attention?.text === "Your call" ? undefined : attention?.text;
  const idle = encounter ? "The GM’s turn" : "Between fights";
  const awaited = new Set(
    prompts.map(({ waits_for, character, question }) => {
      if (waits_for === "gm") return isGm ? "you" : "the GM";
      return question && !isGm ? "you" : characters[character]?.name;
    }),
  );
  // A player is not told of a secret prompt, only that the card is not finished.
  if (!awaited.size && !isGm && cards.some((card) => card.waiting && card.kind !== "check")) {
    awaited.add("the GM");
  }

  return (
    <div
      className={["status", attention && "mine", headline === "Defend!" && "threatened"]
        .filter(Boolean)
        .join(" ")}
    >
      <p role="status">
        <b>{headline ?? (acting ? <Name of={acting.name} after="’s turn" /> : idle)}</b>
        {encounter && <span className="muted">Round {encounter.round}</span>}
        {awaited.size > 0 && (
          <span className="tag wait">
            <span className="ending">Waiting for </span>
            {[...awaited].map((name = "", index) => (
              <Name key={name} of={name} after={JOINTS[awaited.size - 1 - index] ?? ", "} />
            ))}
          </span>
        )}
        {isGm && state.requests.length > 0 && <span className="tag wait">A player asks</span>}
        {state.effects.map((effect) => (
          <span key={effect.id} className="tag">
            {effectText(effect)}
          </span>
        ))}
      </p>
      {isGm && atTable && <GmButtons />}
      {atTable && !isWatching && <Keys />}
      {!isWatching && !VIEWPOINT && <Bell attention={attention} />}
      <span className={live ? "link up" : "link down"} role="status">
        {live ? "Live" : "Reconnecting…"}
      </span>
      <Toast />
    </div>
  );
}
