import type { SVGProps } from "react";
import type { Location } from "../../api/schema.generated";

// The figure faces us, so its right is on our left.
const SHAPES: Record<string, string> = {
  skull: "M46 20a14 16 0 0 1 28 0z",
  face: "M46 22h28c0 10-6 17-14 17s-14-7-14-17z",
  neck: "M54 40q6 2 12 0l1 7H53z",
  torso: "M40 49h40q3 0 3 4l-5 30 1 22H41l1-22-5-30q0-4 3-4z",
  vitals: "M60 59a8 9 0 1 0 .1 0z",
  groin: "M41 107h38l-19 17z",
  right_arm: "M35 51l2 18-5 18-6 27-9-2 4-28 5-25q2-7 9-8z",
  left_arm: "M85 51l-2 18 5 18 6 27 9-2-4-28-5-25q-2-7-9-8z",
  hand: "M16 114l10 2-1 12q-8 6-12-2zM104 114l-10 2 1 12q8 6 12-2z",
  right_leg: "M40 109l18 16-2 35-3 42H43l-3-42-2-30z",
  left_leg: "M80 109l-18 16 2 35 3 42h10l3-42 2-30z",
  foot: "M43 204h10l1 10H35q0-5 8-10zM77 204H67l-1 10h19q0-5-8-10z",
};

/** Whether the figure has just these parts, but for the eyes, which are too small to draw. */
export function isHumanoid(locations: Location[]): boolean {
  const drawn = locations.filter(({ kind }) => kind !== "eye");
  return drawn.length === Object.keys(SHAPES).length && drawn.every(({ id }) => id in SHAPES);
}

interface Props {
  label: string;
  paint(location: string): SVGProps<SVGPathElement> | undefined;
}

export function BodyFigure({ label, paint }: Props) {
  return (
    <svg className="body" viewBox="0 0 120 218" role="img" aria-label={label}>
      {Object.entries(SHAPES).map(([id, shape]) => (
        <path key={id} d={shape} {...paint(id)} />
      ))}
    </svg>
  );
}
