import { t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import type { Breakdown, Harm } from "../../../api/schema.generated";
import { commaList } from "../../../ui/format";
import { BodyFigure } from "../../injury/BodyFigure";
import { locationName } from "../../injury/locations";
import { injuryOf, woundsOf } from "./Tallies";

/** Each one's share of the worst: by injury, or where some of that is hidden, by wounds. */
function ranked(harms: Record<string, Harm>) {
  const all = Object.values(harms);
  const size = (harm: Harm) => (all.some(({ untold }) => untold) ? harm.wounds : harm.injury);
  const most = Math.max(1, ...all.map(size));
  return Object.entries(harms)
    .map(([name, harm]) => ({ name, harm, share: size(harm) / most }))
    .sort((a, b) => b.share - a.share);
}

const withShare = (share: number) => ({ "--share": share }) as CSSProperties;

export function Wounds({ title, of }: { title: string; of: Breakdown }) {
  const places = ranked(of.locations);
  return (
    <section className="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {places.length ? (
        <>
          <div className="heat">
            <BodyFigure
              label={t`Wounded: ${{ places: commaList(places.map(({ name }) => locationName(name))) }}`}
              paint={(id) => {
                const place = places.find(({ name }) => name === id);
                return place && { className: "struck", style: withShare(place.share) };
              }}
            />
            <Bars
              of={places.map((each) => ({ ...each, name: locationName(each.name) }))}
              label={t`By location`}
            />
          </div>
          <Bars of={ranked(of.attacks)} label={t`By attack`} />
        </>
      ) : (
        <p className="muted">{t`None.`}</p>
      )}
    </section>
  );
}

function Bars({ of, label }: { of: ReturnType<typeof ranked>; label: string }) {
  return (
    <div className="grow">
      <h3 className="label">{label}</h3>
      <ul className="bars">
        {of.map(({ name, harm, share }) => (
          <li key={name} style={withShare(share)}>
            <span>{name}</span>
            <small>{woundsOf(harm)}</small>
            <b>{injuryOf(harm)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
