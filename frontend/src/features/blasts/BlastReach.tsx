import { t } from "@lingui/core/macro";
import type { BlastPreview, Endangered, StateView } from "../../api/schema.generated";
import { commaList } from "../../ui/format";

const MOST_NAMED = 8;

interface Props {
  of: BlastPreview;
  characters: StateView["characters"];
}

/** How far a blast reaches, and who stands inside. */
export function BlastReach({ of, characters }: Props) {
  const { area, blast, fragments, stun } = of.radii;
  const radii = [
    area !== undefined &&
      (of.cone ? t`cone ${{ yards: area }} yd` : t`radius ${{ yards: area }} yd`),
    blast !== undefined && t`blast ${{ yards: blast }} yd`,
    fragments !== undefined && t`fragments ${{ yards: fragments }} yd`,
    stun !== undefined && t`stun ${{ yards: stun }} yd`,
    of.fuse && t`fuse ${{ seconds: of.fuse }} s`,
  ];
  const friends = of.inside.filter((each) => each.friend && !each.sheltered);
  const others = of.inside.filter((each) => !each.friend && !each.sheltered);
  const safe = of.inside.filter((each) => each.sheltered);

  function named(some: Endangered[]): string {
    const names = some.map(({ character, yards, sheltered }) => {
      const name = characters[character]?.name ?? "";
      return sheltered ? name : t`${name} (${yards}\u00a0yd)`;
    });
    const more = names.length - MOST_NAMED;
    return commaList([...names.slice(0, MOST_NAMED), ...(more > 0 ? [t`${more} more`] : [])]);
  }

  return (
    <>
      <small>
        {t`Reach: ${{ distances: commaList(radii) }}.`}{" "}
        {others.length > 0 && t`Inside: ${{ names: named(others) }}.`}{" "}
        {safe.length > 0 && t`Sheltered: ${{ names: named(safe) }}.`}
      </small>
      {friends.length > 0 && (
        <small className="spent">{t`Friends inside: ${{ names: named(friends) }}.`}</small>
      )}
    </>
  );
}
