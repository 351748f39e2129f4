import { msg, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import type { CharacterView, GearView, ItemView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Fold } from "../../ui/Fold";
import { translated } from "../../ui/labels";
import { onDemand } from "../../ui/onDemand";
import { ItemRow } from "./ItemRow";
import { useKit, weight, worth } from "./kit";

const ItemDialog = onDemand(() => import("./ItemDialog"));

const LOADS = [
  msg`No encumbrance`,
  msg`Light encumbrance`,
  msg`Medium encumbrance`,
  msg`Heavy encumbrance`,
  msg`Extra-heavy encumbrance`,
];
const GROUPS = {
  equipped: msg`Equipped`,
  carried: msg`Carried`,
  dropped: msg`Dropped or left behind`,
};

export function Gear({ character }: { character: CharacterView }) {
  const gear = useKit(character.id)?.gear;
  return gear ? <Items key={character.id} character={character} gear={gear} /> : null;
}

function Items({ character, gear }: { character: CharacterView; gear: GearView }) {
  const { state, isGm } = useTable();
  const [opened, setOpened] = useState<string>();
  const [editing, setEditing] = useState<ItemView | "new">();
  const mayEdit = isGm || !state.encounter;
  const encumbrance = LOADS.map((each) => t(each))[gear.encumbrance];
  const [load, lift] = [weight(gear.load), weight(gear.basic_lift)];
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
          <Trans>
            <b>{encumbrance}:</b> {load}, with a Basic Lift of {lift}.
          </Trans>{" "}
          {gear.value > 0 && t`It is all worth ${{ value: worth(gear.value) }}.`}
        </p>
        {mayEdit && <button onClick={() => setEditing("new")}>{t`Add an item`}</button>}
      </div>
      {gear.fighting && (
        <small>{t`Dropping is free. Anything else takes a Ready maneuver, and a potion two or three.`}</small>
      )}
      {gear.clashes.map((clash) => (
        <p key={clash} className="notice">
          {clash}.
        </p>
      ))}
      {gear.items.length === 0 && <p className="empty">{t`Nothing is listed.`}</p>}
      {Object.entries(translated(GROUPS)).map(([where, title]) => {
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
      {gone.length > 0 && <Fold title={t`Used up or given away`}>{list(t`None left`, gone)}</Fold>}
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
