import { t } from "@lingui/core/macro";
import type { Attack, ShownSheet } from "../../api/schema.generated";
import { commaList } from "../../ui/format";
import { locationName } from "../injury/locations";
import { Lines } from "../sheets/ImportReport";
import { labeledScores } from "../sheets/scores";
import { SpellReport } from "../sheets/SpellReport";
import { TraitReport } from "../sheets/TraitReport";
import { traitTitle } from "../sheets/traitWords";

/** All that a stat block has given, so that it can be checked against the text. */
export function StatBlockPreview({ sheet }: { sheet: ShownSheet }) {
  const rated = [...(sheet.skills ?? []), ...(sheet.spells ?? [])];
  const lists = [
    { title: t`Traits`, entries: (sheet.traits ?? []).map(traitTitle) },
    { title: t`Skills`, entries: rated.map(({ name, level }) => `${name}-${level}`) },
    {
      title: t`Gear`,
      entries: (sheet.items ?? []).map(({ name, quantity = 1 }) =>
        quantity > 1 ? `${quantity} × ${name}` : name,
      ),
    },
    { title: t`Worked out`, entries: sheet.source?.computed ?? [] },
  ];
  return (
    <section className="stack" aria-label={t`As it is read`}>
      <Lines title={t`Not understood, or left to the GM`} of={sheet.warnings} notice />
      <h3>{sheet.name}</h3>
      <ul className="bullets">
        <li>{scoresText(sheet)}</li>
        {sheet.attacks?.map((attack) => (
          <li key={attack.id}>
            <b>{attack.usage ? `${attack.name} (${attack.usage})` : attack.name}</b>{" "}
            {attackText(attack)}
          </li>
        ))}
        {lists.map(
          ({ title, entries }) =>
            entries.length > 0 && (
              <li key={title}>
                <b>{title}</b> {entries.join("; ")}
              </li>
            ),
        )}
      </ul>
      <TraitReport traits={sheet.traits ?? []} />
      <SpellReport spells={sheet.spells ?? []} />
    </section>
  );
}

function scoresText(sheet: ShownSheet): string {
  const { st, dx, iq, ht, hp, will, per, fp, sm, dodge } = sheet;
  const torso = sheet.body.locations.find(({ kind }) => kind === "torso");
  const split = Object.entries(torso?.dr_against ?? {}).map(([type, dr]) => `${dr} ${type}`);
  const dr = `${torso?.dr ?? 0}${split.length ? ` (${commaList(split)})` : ""}`;
  const unlike = sheet.body.locations
    .filter(
      ({ kind, dr = 0, natural_dr = 0 }) => kind !== "eye" && dr - natural_dr !== (torso?.dr ?? 0),
    )
    .map(({ kind, dr = 0 }) => `${locationName(kind)}\u00a0${dr}`);
  const elsewhere = unlike.length ? ` (${commaList([...new Set(unlike)])})` : "";
  const motion = { speed: sheet.basic_speed, move: sheet.basic_move, dodge };
  return (
    commaList(labeledScores({ st, dx, iq, ht, hp, will, per, fp, sm, ...motion, dr })) + elsewhere
  );
}

function attackText(attack: Attack): string {
  const range = [attack.half_damage_yards, attack.max_yards].filter(Boolean).join("/");
  return commaList([
    `${attack.level}: ${attack.damage}`,
    ...(attack.riders ?? []).map(({ name, damage }) => `${name} ${damage ?? ""}`),
    ...(attack.delivery === "melee"
      ? labeledScores({ reach: attack.stats?.reach, parry: attack.parry, block: attack.block })
      : [range ? t`Range\u00a0${range}` : t`ranged`]),
    attack.area?.shape === "cone" && t`a cone ${{ width: attack.area.width ?? 1 }}\u00a0yd wide`,
    attack.notes && t`note: ${{ notes: attack.notes }}`,
  ]);
}
