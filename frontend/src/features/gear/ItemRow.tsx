import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { useState } from "react";
import type { CharacterView, GearView, ItemAct, ItemView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Alert } from "../../ui/Form";
import { onDemand } from "../../ui/onDemand";
import { MendButton, WearTags } from "../arms/Wear";
import { PutDialog } from "../loot/PutDialog";
import type { Act } from "../prompts/Offer";
import { HandOverDialog } from "./HandOverDialog";
import { ItemDetails, ItemHeading } from "./ItemHeading";

const UseDialog = onDemand(() => import("./UseDialog"));

const LABELS: Record<ItemAct["type"], MessageDescriptor> = {
  equip_item: msg`Equip`,
  unequip_item: msg`Unequip`,
  drop_item: msg`Drop`,
  pick_up_item: msg`Pick up`,
  hand_over: msg`Hand over`,
  use_item: msg`Use one up`,
};

const USES = { potion: msg`Drink`, scroll: msg`Read` };

interface Props {
  character: CharacterView;
  gear: GearView;
  of: ItemView;
  open: boolean;
  onToggle(): void;
  onEdit?(): void;
}

export function ItemRow({ open, onToggle, ...props }: Props) {
  return (
    <li aria-label={props.of.item.name}>
      <ItemHeading item={props.of.item} open={open} onToggle={onToggle}>
        <WearTags of={props.of} />
      </ItemHeading>
      {open && <ItemActions {...props} />}
    </li>
  );
}

function ItemActions({ character, gear, of, onEdit }: Omit<Props, "open" | "onToggle">) {
  const { state, isGm, send } = useTable();
  const [handing, setHanding] = useState<ItemAct>();
  const [dialog, setDialog] = useState<"use" | "stash">();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const [request, setRequest] = useState<number>();
  const { name, quantity = 1, armor = [] } = of.item;
  const lasts = quantity === 1 && armor.length + of.attacks.length > 0;
  const acts = of.acts.filter(({ type }) => !(lasts && type === "use_item"));
  const objections = [...new Set(acts.map((each) => each.objection).filter(Boolean))];
  const using = acts.find(({ type }) => type === "use_item");
  const use = using && of.use;

  async function attempt(command: Act, barred: boolean) {
    setRequest(undefined);
    setRequest((await send(barred && !isGm ? { type: "ask_gm", command } : command)).seq);
  }

  function choose(act: ItemAct) {
    const { type, objection } = act;
    if (type === "hand_over") return setHanding(act);
    if (act === using && use?.kind === "scroll") return setDialog("use");
    setBusy(true);
    setError("");
    attempt({ type, character: character.id, item: name }, Boolean(objection))
      .catch((failure: Error) => setError(failure.message))
      .finally(() => setBusy(false));
  }

  return (
    <div className="stack handling">
      <ItemDetails {...of} />
      <div className="row">
        {acts.map((act) => (
          <button key={act.type} disabled={busy} onClick={() => choose(act)}>
            {t(act === using && use ? USES[use.kind] : LABELS[act.type])}
            {act.objection && <small>{isGm ? t`overrule` : t`ask the GM`}</small>}
          </button>
        ))}
        {use?.kind === "potion" && gear.recipients.length > 0 && (
          <button onClick={() => setDialog("use")}>{t`Give to drink`}</button>
        )}
        {!gear.fighting && quantity > 0 && (
          <button onClick={() => setDialog("stash")}>{t`Put in the stash`}</button>
        )}
        <MendButton character={character.id} of={of} />
        {onEdit && <button onClick={onEdit}>{t`Edit`}</button>}
      </div>
      {objections.length > 0 && <p className="notice">{objections.join(" ")}</p>}
      {state.requests.some(({ id }) => id === request) && (
        <p role="status">{t`The GM has been asked.`}</p>
      )}
      <Alert>{error}</Alert>
      {dialog === "stash" && (
        <PutDialog character={character.id} item={name} onClose={() => setDialog(undefined)} />
      )}
      {dialog === "use" && use && (
        <UseDialog
          character={character.id}
          item={name}
          use={use}
          others={gear.recipients}
          attempt={attempt}
          onClose={() => setDialog(undefined)}
        />
      )}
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
