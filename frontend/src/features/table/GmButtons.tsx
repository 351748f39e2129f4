import { useState } from "react";
import { useTable } from "../../live/table";
import { AskDialog } from "../checks/AskDialog";
import { EndFight, OrderDialog } from "../encounters/OrderDialog";
import { UndoDialog } from "../second_chances/UndoDialog";
import { SceneDialog } from "./SceneDialog";

export function GmButtons() {
  const { state, busy, act, change } = useTable();
  const { encounter } = state;
  const holding = Boolean(state.options.hold_npcs);
  const [open, setOpen] = useState<"undo" | "scene" | "order" | "ask">();
  const close = () => setOpen(undefined);
  return (
    <div className="row gm-buttons">
      <button
        aria-keyshortcuts="u"
        disabled={busy || !state.can_undo}
        onClick={() => setOpen("undo")}
      >
        Undo
      </button>
      <button
        aria-keyshortcuts="y"
        disabled={busy || !state.can_redo}
        onClick={() => act({ type: "redo" })}
      >
        Redo
      </button>
      <button aria-keyshortcuts="s" onClick={() => setOpen("scene")}>
        Scene
      </button>
      <button aria-label="Ask for a roll" aria-keyshortcuts="r" onClick={() => setOpen("ask")}>
        Ask<span className="wide-only">&nbsp;for a roll</span>
      </button>
      {(encounter || holding) && (
        <button
          aria-label="Hold NPC rolls"
          aria-keyshortcuts="h"
          aria-pressed={holding}
          onClick={() => change({ type: "set_options", hold_npcs: !holding })}
        >
          Hold<span className="wide-only">&nbsp;NPC rolls</span>
        </button>
      )}
      {encounter && (
        <>
          <button aria-keyshortcuts="o" onClick={() => setOpen("order")}>
            Order
          </button>
          <button
            aria-label="Next turn"
            aria-keyshortcuts="n"
            disabled={busy}
            onClick={() => act({ type: "end_turn", turn: encounter.turn })}
          >
            Next<span className="wide-only">&nbsp;turn</span>
          </button>
          <EndFight name={encounter.name} className="wide-only" />
        </>
      )}
      {open === "undo" && <UndoDialog onClose={close} />}
      {open === "order" && encounter && <OrderDialog encounter={encounter} onClose={close} />}
      {open === "ask" && <AskDialog onClose={close} />}
      {open === "scene" && <SceneDialog onClose={close} />}
    </div>
  );
}
