import { msg, plural, t } from "@lingui/core/macro";
import { Link } from "wouter";
import type { Harm, Rate, Tally } from "../../../api/schema.generated";
import { roundedPercent } from "../../../ui/format";
import { address, useAddress } from "../address";

const COLUMNS = [
  msg`Dealt`,
  msg`Taken`,
  msg({ message: "Hit", context: "share of attacks that hit" }),
  msg({ message: "Defended", context: "share of attacks defended" }),
  msg`Grazes dealt`,
  msg`Grazes taken`,
];

export function Tallies({ of }: { of: Tally[] }) {
  const { scope, number } = useAddress();
  const shown = of.filter(({ character }) => character === (number("character") ?? character));
  return (
    <section className="panel stack" aria-label={t`Who did what`}>
      <h2>{t`Who did what`}</h2>
      <div className="sideways" tabIndex={0}>
        <table className="tallies">
          <thead>
            <tr>
              <th>{t`Character`}</th>
              {COLUMNS.map((title) => (
                <th key={title.id}>{t(title)}</th>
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
      <small className="swipe">{t`Swipe the table for defenses and grazes.`}</small>
      {shown.some(({ dealt, taken }) => dealt.untold || taken.untold) && (
        <small>{t`A question mark stands for injury that only the GM knows.`}</small>
      )}
    </section>
  );
}

function Share({ of: rate }: { of: Rate }) {
  if (!rate.of) return <td>–</td>;
  return (
    <td>
      <b>{roundedPercent(rate.count / rate.of)}</b>
      <small>{t`${{ count: rate.count }} of ${{ total: rate.of }}`}</small>
    </td>
  );
}

export const woundsOf = ({ wounds }: Harm) => plural(wounds, { one: "# wound", other: "# wounds" });

export const injuryOf = ({ wounds, injury, untold }: Harm) =>
  [wounds > untold && String(injury), untold && "?"].filter(Boolean).join(" + ");

function Injury({ of: harm }: { of: Harm }) {
  if (!harm.wounds) return <td>–</td>;
  return (
    <td>
      <b>{injuryOf(harm)}</b>
      <small>{woundsOf(harm)}</small>
    </td>
  );
}
