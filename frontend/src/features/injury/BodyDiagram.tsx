import type { Location } from "../../api/schema.generated";
import { BodyFigure } from "./BodyFigure";

interface Props {
  locations: Location[];
  wounds: Record<string, number>;
}

export function BodyDiagram({ locations, wounds }: Props) {
  const hurt = locations.filter((place) => wounds[place.id]);
  const label = hurt.length ? `Wounded: ${hurt.map(({ name }) => name).join(", ")}` : "No wounds";
  function paint(id: string) {
    const armored = locations.find((place) => place.id === id)?.dr;
    return { className: wounds[id] ? "hurt" : armored ? "armored" : "" };
  }
  return <BodyFigure label={label} paint={paint} />;
}
