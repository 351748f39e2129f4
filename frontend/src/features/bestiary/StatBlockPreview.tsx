import type { Sheet } from "../../api/schema.generated";
import { Lines } from "../sheets/ImportReport";

/** All that a stat block has given, so that it can be checked against the text. */
export function StatBlockPreview({ sheet }: { sheet: Sheet }) {
  const rated = [...(sheet.skills ?? []), ...(sheet.spells ?? [])];
  const lists = {
    Traits: (sheet.traits ?? []).map(traitText),
    Skills: rated.map(({ name, level }) => `${name}-${level}`),
    "Worked out": sheet.source?.computed ?? [],
  };
  return (
    <section className="stack" aria-label="As it is read">
      <Lines title="Not understood, or left to the GM" of={sheet.warnings} notice />
      <h3>{sheet.name}</h3>
      <ul className="bullets">
        <li>{scoresText(sheet)}</li>
        {sheet.attacks?.map((attack) => (
          <li key={attack.id}>
            <b>{attack.usage ? `${attack.name} (${attack.usage})` : attack.name}</b>{" "}
            {attackText(attack)}
          </li>
        ))}
        {Object.entries(lists).map(
          ([title, entries]) =>
            entries.length > 0 && (
              <li key={title}>
                <b>{title}</b> {entries.join("; ")}
              </li>
            ),
        )}
      </ul>
    </section>
  );
}

type Entry<List extends "attacks" | "traits"> = NonNullable<Sheet[List]>[number];

const figures = (all: Record<string, string | number | null | undefined>) =>
  Object.entries(all)
    .filter(([, value]) => value !== null && value !== undefined)
    .map((pair) => pair.join("\u00a0"));

function scoresText(sheet: Sheet): string {
  const { st: ST, dx: DX, iq: IQ, ht: HT, hp: HP, will: Will, per: Per, fp: FP, sm: SM } = sheet;
  const torso = sheet.body.locations.find(({ kind }) => kind === "torso");
  const split = Object.entries(torso?.dr_against ?? {}).map(([type, dr]) => `${dr} ${type}`);
  const DR = `${torso?.dr ?? 0}${split.length ? ` (${split.join(", ")})` : ""}`;
  const unlike = sheet.body.locations
    .filter(
      ({ kind, dr = 0, natural_dr = 0 }) => kind !== "eye" && dr - natural_dr !== (torso?.dr ?? 0),
    )
    .map(({ kind, dr = 0 }) => `${kind}\u00a0${dr}`);
  const elsewhere = unlike.length ? ` (${[...new Set(unlike)].join(", ")})` : "";
  const motion = { Speed: sheet.basic_speed, Move: sheet.basic_move, Dodge: sheet.dodge };
  return figures({ ST, DX, IQ, HT, HP, Will, Per, FP, SM, ...motion, DR }).join(", ") + elsewhere;
}

function attackText(attack: Entry<"attacks">): string {
  const range = [attack.half_damage_yards, attack.max_yards].filter(Boolean).join("/");
  return [
    `${attack.level}: ${attack.damage}`,
    ...(attack.riders ?? []).map(({ name, damage }) => `${name} ${damage ?? ""}`),
    ...(attack.delivery === "melee"
      ? figures({ Reach: attack.stats?.reach, Parry: attack.parry, Block: attack.block })
      : [range ? `Range\u00a0${range}` : "ranged"]),
    attack.area?.shape === "cone" && `a cone ${attack.area.width ?? 1}\u00a0yd wide`,
    attack.notes && `note: ${attack.notes}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function traitText({ name, level = 1, self_control }: Entry<"traits">): string {
  return `${name}${level === 1 ? "" : ` ${level}`}${self_control ? ` (${self_control})` : ""}`;
}
