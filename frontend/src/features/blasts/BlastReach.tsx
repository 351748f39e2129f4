import type { BlastPreview, Endangered, StateView } from "../../api/schema.generated";

const MOST_NAMED = 8;

interface Props {
  of: BlastPreview;
  characters: StateView["characters"];
}

/** How far a blast reaches, and who stands inside. */
export function BlastReach({ of, characters }: Props) {
  const shape = of.cone ? "cone" : "radius";
  const radii = Object.entries(of.radii).map(
    ([name, yards]) => `${name === "area" ? shape : name} ${yards} yd`,
  );
  const friends = of.inside.filter((each) => each.friend && !each.sheltered);
  const others = of.inside.filter((each) => !each.friend && !each.sheltered);
  const safe = of.inside.filter((each) => each.sheltered);

  function named(some: Endangered[]): string {
    const names = some.map(
      ({ character, yards, sheltered }) =>
        `${characters[character]?.name}${sheltered ? "" : ` (${yards}\u00a0yd)`}`,
    );
    const more = names.length - MOST_NAMED;
    return [...names.slice(0, MOST_NAMED), ...(more > 0 ? [`${more} more`] : [])].join(", ");
  }

  return (
    <>
      <small>
        Reach: {[...radii, ...(of.fuse ? [`fuse ${of.fuse} s`] : [])].join(", ")}.
        {others.length > 0 && ` Inside: ${named(others)}.`}
        {safe.length > 0 && ` Sheltered: ${named(safe)}.`}
      </small>
      {friends.length > 0 && <small className="spent">Friends inside: {named(friends)}.</small>}
    </>
  );
}
