import { msg, t } from "@lingui/core/macro";
import type { Ruleset } from "../../api/schema.generated";
import { Alert } from "../../ui/Form";
import { useAddress } from "../review/address";
import { Asked, useOdds } from "./asking";
import { Shares } from "./Plots";

const USUAL = { first: "10d", second: "9d+2" };
const RESULTS = [
  { key: "win", name: msg`First wins`, color: "var(--steel)" },
  { key: "tie", name: msg`Tie`, color: "var(--line)" },
  { key: "lose", name: msg`Second wins`, color: "var(--blood)" },
] as const;

export function ContestCalculator({ rules }: { rules: Ruleset }) {
  const { text } = useAddress();
  const contest: [string, string] = [text("first") ?? USUAL.first, text("second") ?? USUAL.second];
  const under = (mode: string) => ({
    contest,
    rules: { ...rules, beams: { ...rules.beams, mode } },
  });
  const [quick, regular] = [useOdds(under("quick")), useOdds(under("regular"))];
  const rows = [
    { title: t`Quick`, odds: quick.data?.contest },
    { title: t`Regular`, odds: regular.data?.contest },
  ].flatMap(({ title, odds }) =>
    odds
      ? [
          {
            name: t`${title}, ${{ first: odds.scores[0] }} against ${{ second: odds.scores[1] }}`,
            odds,
          },
        ]
      : [],
  );

  return (
    <section className="panel stack" aria-label={t`A beam contest`}>
      <h2>{t`A beam contest`}</h2>
      <div className="asked">
        <Asked name="first" label={t`First beam`} placeholder={USUAL.first} />
        <Asked name="second" label={t`Second beam`} placeholder={USUAL.second} />
      </div>
      <Alert>{quick.error?.message}</Alert>
      <div className="stack" aria-busy={quick.busy || regular.busy}>
        {rows.map(({ name, odds }) => (
          <Shares
            key={name}
            title={name}
            of={RESULTS.map((x) => ({ ...x, name: t(x.name), share: odds[x.key] }))}
          />
        ))}
      </div>
    </section>
  );
}
