import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { useState } from "react";
import type { CharacterView, GearView, ItemAct, ItemView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Alert } from "../../ui/Form";
import { commaList, formatNumber } from "../../ui/format";
import { locationName } from "../injury/locations";
import type { Act } from "../prompts/Offer";
import { HandOverDialog } from "./HandOverDialog";
import { weight } from "./kit";

const LABELS: Record<ItemAct["type"], MessageDescriptor> = {
  equip_item: msg`Equip`,
  unequip_item: msg`Unequip`,
  drop_item: msg`Drop`,
  pick_up_item: msg`Pick up`,
  hand_over: msg`Hand over`,
  use_item: msg`Use one up`,
};

interface Props {
  character: CharacterView;
  gear: GearView;
  of: ItemView;
  open: boolean;
  onToggle(): void;
  onEdit?(): void;
}

export function ItemRow({ open, onToggle, ...props }: Props) {
  const { name, quantity = 1, pounds = 0, armor = [], db = 0, flexible } = props.of.item;
  const drs = commaList([...new Set(armor.map(({ dr }) => String(dr)))]);
  return (
    <li aria-label={name}>
      <button className="item" aria-expanded={open} onClick={onToggle}>
        <b>{quantity > 1 ? `${formatNumber(quantity)} × ${name}` : name}</b>
        {drs && <span className="tag">{t`DR ${{ dr: flexible ? `${drs}*` : drs }}`}</span>}
        {db !== 0 && <span className="tag">{t`DB ${db}`}</span>}
        <small>{pounds * quantity > 0 && weight(pounds * quantity)}</small>
      </button>
      {open && <ItemActions {...props} />}
    </li>
  );
}

function ItemActions({ character, gear, of, onEdit }: Omit<Props, "open" | "onToggle">) {
  const { state, isGm, send } = useTable();
  const [handing, setHanding] = useState<ItemAct>();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const [request, setRequest] = useState<number>();
  const { name, quantity = 1, inside, notes, armor = [] } = of.item;
  const lasts = quantity === 1 && armor.length + of.attacks.length > 0;
  const acts = of.acts.filter(({ type }) => !(lasts && type === "use_item"));
  const objections = [...new Set(acts.map((each) => each.objection).filter(Boolean))];
  const lines = [
    ...of.attacks,
    armor.length > 0 &&
      t`Covers: ${{ locations: commaList(armor.map((each) => locationName(each.location))) }}`,
    inside && t`In: ${{ container: inside }}`,
    notes,
  ];

  async function attempt(command: Act, barred: boolean) {
    setRequest(undefined);
    setRequest((await send(barred && !isGm ? { type: "ask_gm", command } : command)).seq);
  }

  function choose(act: ItemAct) {
    const { type, objection } = act;
    if (type === "hand_over") return setHanding(act);
    setBusy(true);
    setError("");
    attempt({ type, character: character.id, item: name }, Boolean(objection))
      .catch((failure: Error) => setError(failure.message))
      .finally(() => setBusy(false));
  }

  return (
    <div className="stack handling">
      <div>{lines.map((line, n) => line && <p key={n}>{line}</p>)}</div>
      <div className="row">
        {acts.map((act) => (
          <button key={act.type} disabled={busy} onClick={() => choose(act)}>
            {t(LABELS[act.type])}
            {act.objection && <small>{isGm ? t`overrule` : t`ask the GM`}</small>}
          </button>
        ))}
        {onEdit && <button onClick={onEdit}>{t`Edit`}</button>}
      </div>
      {objections.length > 0 && <p className="notice">{objections.join(" ")}</p>}
      {state.requests.some(({ id }) => id === request) && (
        <p role="status">{t`The GM has been asked.`}</p>
      )}
      <Alert>{error}</Alert>
      {handing && (
        <HandOverDialog
          character={character.id}
          item={of.item}
          objection={handing.objection}
          recipients={gear.recipients}
          attempt={attempt}
          onClose={() => setHanding(undefined)}
        />
      )}
    </div>
  );
}
