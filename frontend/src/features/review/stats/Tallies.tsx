import { Link } from "wouter";
import type { Harm, Rate, Tally } from "../../../api/schema.generated";
import { address, useAddress } from "../address";
import { count } from "../words";

const COLUMNS = ["Dealt", "Taken", "Hit", "Defended", "Grazes dealt", "Grazes taken"];

export function Tallies({ of }: { of: Tally[] }) {
  const { scope, number } = useAddress();
  const shown = of.filter(({ character }) => character === (number("character") ?? character));
  return (
    <section className="panel stack" aria-label="Who did what">
      <h2>Who did what</h2>
      <div className="sideways" tabIndex={0}>
        <table className="tallies">
          <thead>
            <tr>
              <th>Character</th>
              {COLUMNS.map((title) => (
                <th key={title}>{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ character, name, ...tally }) => (
              <tr key={character}>
                <th scope="row">
                  <Link href={address("/review/search", { ...scope, character })}>{name}</Link>
                </th>
                <Injury of={tally.dealt} />
                <Injury of={tally.taken} />
                <Share of={tally.hits} />
                <Share of={tally.defenses} />
                <Share of={tally.grazes_dealt} />
                <Share of={tally.grazes_taken} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small className="swipe">Swipe the table for defenses and grazes.</small>
      {shown.some(({ dealt, taken }) => dealt.untold || taken.untold) && (
        <small>A question mark stands for injury that only the GM knows.</small>
      )}
    </section>
  );
}

function Share({ of: rate }: { of: Rate }) {
  if (!rate.of) return <td>–</td>;
  return (
    <td>
      <b>{Math.round((100 * rate.count) / rate.of)}%</b>
      <small>
        {rate.count} of {rate.of}
      </small>
    </td>
  );
}

export const injuryOf = ({ wounds, injury, untold }: Harm) =>
  [wounds > untold && String(injury), untold && "?"].filter(Boolean).join(" + ");

function Injury({ of: harm }: { of: Harm }) {
  if (!harm.wounds) return <td>–</td>;
  return (
    <td>
      <b>{injuryOf(harm)}</b>
      <small>{count(harm.wounds, "wound")}</small>
    </td>
  );
}
