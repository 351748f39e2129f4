import { t } from "@lingui/core/macro";
import type { Location } from "../../api/schema.generated";
import { commaList } from "../../ui/format";
import { BodyFigure } from "./BodyFigure";

interface Props {
  locations: Location[];
  wounds: Record<string, number>;
}

export function BodyDiagram({ locations, wounds }: Props) {
  const hurt = locations.filter((place) => wounds[place.id]);
  const label = hurt.length
    ? t`Wounded: ${{ places: commaList(hurt.map(({ name }) => name)) }}`
    : t`No wounds`;
  function paint(id: string) {
    const armored = locations.find((place) => place.id === id)?.dr;
    return { className: wounds[id] ? "hurt" : armored ? "armored" : "" };
  }
  return <BodyFigure label={label} paint={paint} />;
}
