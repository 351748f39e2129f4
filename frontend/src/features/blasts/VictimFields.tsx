import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { Fragment } from "react";
import type { Ruling } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import type { Values } from "../../ui/Form";
import { Options } from "../../ui/Options";
import { presentIn } from "../objects/present";

const WALLS = { low: msg`Low wall`, full: msg`Full wall` };
const COVERS = { none: msg({ message: "None", context: "cover" }), ...WALLS };
export const AWARENESS = { aware: msg`Aware`, roll: msg`Perception`, unaware: msg`Unaware` };

/** What blank yards mean: that he is not `near`, or that all is the `same` as it was. */
type Blank = "near" | "same";

export function rulingsOf(values: Values, blank: Blank): Ruling[] {
  const rulings = values.all("victims").map((id) => ({
    character: Number(id),
    yards: values.number(`yards.${id}`),
    cover: (values.text(`cover.${id}`) || undefined) as Ruling["cover"],
    awareness: (values.text(`awareness.${id}`) || undefined) as Ruling["awareness"],
  }));
  return rulings.filter(
    (each) => each.yards !== undefined || (blank === "same" && (each.cover ?? each.awareness)),
  );
}

interface Props {
  blank: Blank;
  likely?: Ruling[];
  first?: number[];
}

export function VictimFields({ blank, likely = [], first }: Props) {
  const { state, cards } = useTable();
  const { characters, encounter } = state;
  const rows =
    blank === "same" ? cards.find((card) => card.victims.length && !card.undone)?.victims : [];
  const present = presentIn({ characters, encounter }).map(({ id }) => id);
  const ids = new Set([...(first ?? likely.map((each) => each.character)), ...present]);
  const choose = (
    name: string,
    label: string,
    choices: Record<string, MessageDescriptor>,
    usual: string,
  ) => (
    <select name={name} aria-label={label}>
      <option value="">{usual}</option>
      <Options of={choices} />
    </select>
  );
  return (
    <div className="victim-fields">
      <b className="label">
        {blank === "near" && t`Leave the yards blank for anyone out of reach.`}
      </b>
      {[t`Yards`, t`Cover`, t`To dive`].map((label) => (
        <span key={label} className="label">
          {label}
        </span>
      ))}
      {[...ids].map((id) => {
        const name = characters[id]?.name ?? "";
        const row = rows?.find((each) => each.character === id);
        const was = (what?: string) => (what ? t`As it was: ${what}` : t`As it was`);
        return (
          <Fragment key={id}>
            <b>
              {name}
              <input type="hidden" name="victims" value={id} />
            </b>
            <input
              name={`yards.${id}`}
              aria-label={t`Yards to ${name}`}
              type="number"
              inputMode="numeric"
              min={0}
              placeholder={String(row?.yards ?? "")}
              defaultValue={likely.find((each) => each.character === id)?.yards ?? ""}
            />
            {choose(
              `cover.${id}`,
              t`Cover for ${name}`,
              blank === "same" ? COVERS : WALLS,
              blank === "same"
                ? was(row && (row.cover || t({ message: "none", context: "cover" })))
                : t(COVERS.none),
            )}
            {choose(
              `awareness.${id}`,
              t`Awareness of ${name}`,
              AWARENESS,
              blank === "same" ? was(row?.dive) : t`As usual`,
            )}
          </Fragment>
        );
      })}
    </div>
  );
}
