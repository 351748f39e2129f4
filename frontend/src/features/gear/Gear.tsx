import { useState } from "react";
import type { CharacterView, GearView, ItemView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Fold } from "../../ui/Fold";
import { ItemDialog } from "./ItemDialog";
import { ItemRow } from "./ItemRow";
import { useKit, weight } from "./kit";

const LOADS = ["No", "Light", "Medium", "Heavy", "Extra-heavy"];
const GROUPS = { equipped: "Equipped", carried: "Carried", dropped: "Dropped or left behind" };

export function Gear({ character }: { character: CharacterView }) {
  const gear = useKit(character.id)?.gear;
  return gear ? <Items key={character.id} character={character} gear={gear} /> : null;
}

function Items({ character, gear }: { character: CharacterView; gear: GearView }) {
  const { state, isGm } = useTable();
  const [opened, setOpened] = useState<string>();
  const [editing, setEditing] = useState<ItemView | "new">();
  const mayEdit = isGm || !state.encounter;
  const gone = gear.items.filter(({ item }) => item.quantity === 0);

  const list = (title: string, items: ItemView[]) => (
    <ul className="list" aria-label={title}>
      {items.map((each) => (
        <ItemRow
          key={each.item.name}
          character={character}
          gear={gear}
          of={each}
          open={opened === each.item.name}
          onToggle={() => setOpened(opened === each.item.name ? undefined : each.item.name)}
          onEdit={mayEdit ? () => setEditing(each) : undefined}
        />
      ))}
    </ul>
  );

  return (
    <div className="stack gear">
      <div className="row spread">
        <p>
          <b>{LOADS[gear.encumbrance]} encumbrance:</b> {weight(gear.load)}, with a Basic Lift of{" "}
          {weight(gear.basic_lift)}.
        </p>
        {mayEdit && <button onClick={() => setEditing("new")}>Add an item</button>}
      </div>
      {gear.fighting && <small>Dropping is free. Anything else takes a Ready maneuver.</small>}
      {gear.clashes.map((clash) => (
        <p key={clash} className="notice">
          {clash}.
        </p>
      ))}
      {gear.items.length === 0 && <p className="empty">Nothing is listed.</p>}
      {Object.entries(GROUPS).map(([where, title]) => {
        const items = gear.items.filter(
          ({ item }) => item.quantity !== 0 && (item.state ?? "carried") === where,
        );
        return (
          items.length > 0 && (
            <div key={where}>
              <h3>{title}</h3>
              {list(title, items)}
            </div>
          )
        );
      })}
      {gone.length > 0 && <Fold title="Used up or given away">{list("None left", gone)}</Fold>}
      {editing && (
        <ItemDialog
          character={character}
          of={editing === "new" ? undefined : editing}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}
