import { t } from "@lingui/core/macro";
import { use, useEffect, useEffectEvent } from "react";
import type { CastingPreview, CharacterView } from "../../api/schema.generated";
import { andList } from "../../ui/format";
import { same } from "../maps/geometry";
import { PointerContext } from "../maps/pointer";
import { numbered, Picks } from "./Picks";
import type { Intent } from "./preview";
import { areFriends } from "./subject";
import { Subjects, useCompany } from "./Subjects";

const RADII = [0, 1, 2, 3, 4];
const LENGTHS = [1, 3, 5, 7, 9];
const SLANTS = 6;

interface Props {
  caster: CharacterView;
  /** Those on whom it is likely to be centered. */
  likely: CharacterView[];
  isHostile: boolean;
  shown: CastingPreview;
  intent: Intent;
  choose(changes: Partial<Intent>): void;
}

/** How large an area or a wall is, where it lies, and who is inside. */
export function AreaFields({ caster, likely, isHostile, shown, intent, choose }: Props) {
  const company = useCompany(caster);
  const { area } = shown.use;
  const isWall = area?.shape === "wall";
  const isPlaced = !area?.within;
  const isOnMap = useMapAsAim(shown, isPlaced ? (hex) => choose({ hex }) : undefined);
  const centers = likely.filter(({ token }) => token);
  const inside = company.filter(({ id }) => shown.subjects.includes(id));
  const harmsFriends =
    isHostile && inside.some((each) => !each.inanimate && areFriends(caster, each));
  return (
    <>
      {isPlaced && isWall && (
        <Picks
          label={t`Length, in yards`}
          of={numbered(LENGTHS)}
          value={intent.length ?? 1}
          onChange={(length) => choose({ length })}
        />
      )}
      {isPlaced && !isWall && (
        <Picks
          label={t`Radius, in yards`}
          of={numbered(RADII.map((more) => more + (area?.least_radius ?? 1)))}
          value={shown.radius}
          onChange={(radius) => choose({ radius })}
        />
      )}
      {isPlaced && shown.hex && (
        <Picks
          label={isOnMap ? t`Center: tap the map, or` : t`Center`}
          of={centers.map((each) => [each, each.name])}
          value={centers.find(({ token }) => same(token?.hex, shown.hex))}
          onChange={(each) => choose({ hex: each?.token?.hex })}
        />
      )}
      {shown.hex && (isWall || intent.length) && (
        <button onClick={() => choose({ slant: ((intent.slant ?? -1) + 1) % SLANTS })}>
          {t`Turn the line`}
        </button>
      )}
      {shown.hex ? (
        <p aria-live="polite" className={harmsFriends ? "notice" : undefined}>
          {inside.length
            ? t`Inside: ${{ names: andList(inside.map(({ name }) => name)) }}.`
            : t`Nobody in sight is inside.`}
          {harmsFriends && <b> {t`It will harm your own side too.`}</b>}
        </p>
      ) : (
        <Subjects
          legend={t`Who is inside`}
          among={company}
          of={intent.targets ?? []}
          onChange={(targets) => choose({ targets })}
        />
      )}
    </>
  );
}

/** The map, on a page that has one, draws the area and gives up its taps. */
function useMapAsAim({ hex, zone }: CastingPreview, onTap?: (hex: [number, number]) => void) {
  const { showMarks, takeTaps } = use(PointerContext) ?? {};
  useEffect(() => {
    if (!hex || !zone) return;
    showMarks?.({ aim: hex, center: hex, rings: [{ name: "area", zone }] });
    return () => showMarks?.(null);
  }, [hex, zone, showMarks]);

  const tap = useEffectEvent((tapped: [number, number]) => onTap?.(tapped));
  const isAimed = Boolean(hex && onTap);
  useEffect(() => {
    if (!isAimed) return;
    takeTaps?.({ onTap: (tapped) => tap(tapped) });
    return () => takeTaps?.(undefined);
  }, [isAimed, takeTaps]);
  return isAimed && Boolean(takeTaps);
}
