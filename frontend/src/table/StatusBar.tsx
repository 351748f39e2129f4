import { useState } from "react";
import { useTable } from "../live/table";
import { effectText } from "../ui/words";
import { EndFight, OrderDialog } from "./gm/Order";
import { SceneDialog } from "./gm/SceneDialog";
import { UndoDialog } from "./gm/UndoDialog";

export function StatusBar({ atTable }: { atTable: boolean }) {
  const { state, live, isGm } = useTable();
  const { characters, encounter, prompts } = state;
  const acting = characters[encounter?.acting ?? 0];
  const isMine = !isGm && acting?.controls;
  const idle = encounter ? "The GM’s turn" : "Between fights";
  const awaited = new Set(
    prompts.map(({ waits_for, character, question }) => {
      if (waits_for === "gm") return isGm ? "you" : "the GM";
      return question && !isGm ? "you" : characters[character]?.name;
    }),
  );

  return (
    <div className={isMine ? "status mine" : "status"}>
      <p role="status">
        <b>{acting ? (isMine ? "Your turn" : `${acting.name}’s turn`) : idle}</b>
        {encounter && <span className="muted">Round {encounter.round}</span>}
        {awaited.size > 0 && (
          <span className="tag wait">Waiting for {[...awaited].join(", ")}</span>
        )}
        {isGm && state.requests.length > 0 && <span className="tag wait">A player asks</span>}
        {state.effects.map((effect) => (
          <span key={effect.id} className="tag">
            {effectText(effect)}
          </span>
        ))}
      </p>
      {isGm && atTable && <GmButtons />}
      <span className={live ? "link up" : "link down"} role="status">
        {live ? "Live" : "Reconnecting…"}
      </span>
    </div>
  );
}

function GmButtons() {
  const { state, busy, act } = useTable();
  const { encounter } = state;
  const [open, setOpen] = useState<"undo" | "scene" | "order">();
  const close = () => setOpen(undefined);
  return (
    <div className="row gm-buttons">
      <button disabled={busy || !state.can_undo} onClick={() => setOpen("undo")}>
        Undo
      </button>
      <button disabled={busy || !state.can_redo} onClick={() => act({ type: "redo" })}>
        Redo
      </button>
      <button onClick={() => setOpen("scene")}>Scene</button>
      {encounter && (
        <>
          <button onClick={() => setOpen("order")}>Order</button>
          <button disabled={busy} onClick={() => act({ type: "end_turn", turn: encounter.turn })}>
            Next turn
          </button>
          <EndFight name={encounter.name} className="wide-only" />
        </>
      )}
      {open === "undo" && <UndoDialog onClose={close} />}
      {open === "order" && encounter && <OrderDialog encounter={encounter} onClose={close} />}
      {open === "scene" && <SceneDialog onClose={close} />}
    </div>
  );
}
