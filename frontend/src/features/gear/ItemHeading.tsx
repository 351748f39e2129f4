import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Item, UseView } from "../../api/schema.generated";
import { commaList, formatNumber } from "../../ui/format";
import { locationName } from "../injury/locations";
import { weight, worth } from "./kit";

interface Props {
  item: Item;
  open: boolean;
  onToggle(): void;
  /** More tags. */
  children?: ReactNode;
}

/** An item's line in a list, which opens what can be done with it. */
export function ItemHeading({ item, open, onToggle, children }: Props) {
  const { name, quantity = 1, pounds = 0, value = 0, armor = [], db = 0, flexible } = item;
  const drs = commaList([...new Set(armor.map(({ dr }) => String(dr)))]);
  return (
    <button className="item" aria-expanded={open} onClick={onToggle}>
      <b>{quantity > 1 ? `${formatNumber(quantity)} × ${name}` : name}</b>
      {drs && <span className="tag">{t`DR ${{ dr: flexible ? `${drs}*` : drs }}`}</span>}
      {db !== 0 && <span className="tag">{t`DB ${db}`}</span>}
      {children}
      <small>
        {pounds * quantity > 0 && <span>{weight(pounds * quantity)}</span>}
        {value * quantity > 0 && <span>{worth(value * quantity)}</span>}
      </small>
    </button>
  );
}

interface Details {
  item: Item;
  attacks: string[];
  use: UseView | null;
}

export function ItemDetails({ item: { armor = [], inside, notes }, attacks, use }: Details) {
  const does = use?.page ? `${use.does} (${use.page})` : (use?.does ?? "");
  const lines = [
    ...attacks,
    use && t`When used: ${does}`,
    armor.length > 0 &&
      t`Covers: ${{ locations: commaList(armor.map((each) => locationName(each.location))) }}`,
    inside && t`In: ${{ container: inside }}`,
    notes,
  ];
  return <div>{lines.map((line, n) => line && <p key={n}>{line}</p>)}</div>;
}
