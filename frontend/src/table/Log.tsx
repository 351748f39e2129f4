import { useTable } from "../live/table";
import { ApplyDamage } from "./ApplyDamage";
import { Cards } from "./Cards";
import { Chat, type Speaking } from "./Chat";
import { SecondChance } from "./SecondChance";

/** How many of the latest damage rolls the GM is offered. */
const APPLICABLE = 3;

export function Log(speaking: Speaking) {
  const { state, cards, before, loadOlder, isGm } = useTable();
  const rolls = isGm ? cards.filter((card) => card.damage).slice(0, APPLICABLE) : [];
  return (
    <section className="log stack" aria-label="Log">
      {state.you.role !== "spectator" && <Chat {...speaking} />}
      {state.you.role !== "spectator" && <SecondChance />}
      <div role="log">
        <Cards
          of={cards}
          linked
          offer={(card) =>
            card.damage &&
            rolls.includes(card) && <ApplyDamage damage={card.damage} target={speaking.target} />
          }
        />
      </div>
      {!cards.length && <p className="empty">Every roll and wound will be told here.</p>}
      {before !== null && <button onClick={() => void loadOlder()}>Show earlier</button>}
    </section>
  );
}
