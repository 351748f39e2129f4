import { useTable } from "../live/table";
import { Cards } from "./Cards";
import { Chat } from "./Chat";
import { SecondChance } from "./SecondChance";

export function Log() {
  const { state, cards, before, loadOlder } = useTable();
  return (
    <section className="log stack" aria-label="Log">
      {state.you.role !== "spectator" && <Chat />}
      {state.you.role !== "spectator" && <SecondChance />}
      <div role="log">
        <Cards of={cards} linked />
      </div>
      {!cards.length && <p className="empty">Every roll and wound will be told here.</p>}
      {before !== null && <button onClick={() => void loadOlder()}>Show earlier</button>}
    </section>
  );
}
