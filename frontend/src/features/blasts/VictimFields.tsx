import { Fragment } from "react";
import type { Ruling } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import type { Values } from "../../ui/Form";

const COVERS = { none: "None", low: "Low wall", full: "Full wall" };
export const AWARENESS = { aware: "Aware", roll: "Perception", unaware: "Unaware" };

/** What blank yards mean: that he is not `near`, or that all is the `same` as it was. */
type Blank = "near" | "same";

export function rulingsOf(values: Values, blank: Blank): Ruling[] {
  const rulings = values.all("victims").map((id) => ({
    character: Number(id),
    yards: values.number(`yards ${id}`),
    cover: (values.text(`cover ${id}`) || undefined) as Ruling["cover"],
    awareness: (values.text(`awareness ${id}`) || undefined) as Ruling["awareness"],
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
  const present = encounter?.order ?? Object.values(characters).map(({ id }) => id);
  const ids = new Set([...(first ?? likely.map((each) => each.character)), ...present]);
  const choose = (name: string, label: string, choices: Record<string, string>, usual: string) => (
    <select name={name} aria-label={label}>
      <option value="">{usual}</option>
      {Object.entries(choices).map(
        ([key, text]) =>
          (blank === "same" || text !== usual) && (
            <option key={key} value={key}>
              {text}
            </option>
          ),
      )}
    </select>
  );
  return (
    <div className="victim-fields">
      <b className="label">
        {blank === "near" && "Leave the yards blank for anyone out of reach."}
      </b>
      {["Yards", "Cover", "To dive"].map((label) => (
        <span key={label} className="label">
          {label}
        </span>
      ))}
      {[...ids].map((id) => {
        const name = characters[id]?.name;
        const row = rows?.find((each) => each.character === id);
        const was = (what?: string) =>
          blank === "same" ? `As it was${what ? `: ${what}` : ""}` : undefined;
        return (
          <Fragment key={id}>
            <b>
              {name}
              <input type="hidden" name="victims" value={id} />
            </b>
            <input
              name={`yards ${id}`}
              aria-label={`Yards to ${name}`}
              type="number"
              inputMode="numeric"
              min={0}
              placeholder={String(row?.yards ?? "")}
              defaultValue={likely.find((each) => each.character === id)?.yards ?? ""}
            />
            {choose(
              `cover ${id}`,
              `Cover for ${name}`,
              COVERS,
              was(row && (row.cover || "none")) ?? COVERS.none,
            )}
            {choose(
              `awareness ${id}`,
              `Awareness of ${name}`,
              AWARENESS,
              was(row?.dive) ?? "As usual",
            )}
          </Fragment>
        );
      })}
    </div>
  );
}
