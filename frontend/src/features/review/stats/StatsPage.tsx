import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { Savings, Statistics } from "../../../api/schema.generated";
import { Alert } from "../../../ui/Form";
import { Page } from "../../../ui/Shell";
import { useAddress } from "../address";
import { Downloads } from "../Downloads";
import { CharacterSelect, useStatistics } from "../statistics";
import { ReviewBar } from "../Views";
import { Dice } from "./Dice";
import { Downfalls } from "./Downfalls";
import { HpChart } from "./HpChart";
import { Tallies } from "./Tallies";
import { Wounds } from "./Wounds";

export default function StatsPage() {
  const { scope, number } = useAddress();
  const chosen = number("character");
  const { data, error, isPlaceholderData } = useStatistics(scope, chosen);
  return (
    <>
      <ReviewBar />
      <Page title={data?.title ?? t`Statistics`}>
        <Alert>{error?.message}</Alert>
        {!data && !error && <p className="muted">{t`Counting…`}</p>}
        {data && (
          <div className="stack" aria-busy={isPlaceholderData}>
            {(data.characters.length > 0 || chosen !== undefined) && (
              <CharacterSelect among={data.characters} />
            )}
            {data.characters.some(({ character }) => character === (chosen ?? character)) ? (
              <Fighting figures={data} />
            ) : (
              chosen === undefined && <p className="empty">{t`No blow has been struck yet.`}</p>
            )}
            {data.dice.length > 0 && <Dice of={data.dice} />}
            <div className="panel">
              <Downloads of={scope} />
            </div>
          </div>
        )}
      </Page>
    </>
  );
}

function Fighting({ figures }: { figures: Statistics }) {
  return (
    <>
      {figures.hp.length > 0 && <HpChart figures={figures} />}
      <Tallies of={figures.characters} />
      <div className="side-by-side">
        <Wounds title={t`Injury dealt`} of={figures.dealt} />
        <Wounds title={t`Injury taken`} of={figures.taken} />
      </div>
      {figures.prevented.hits > 0 && <Prevented of={figures.prevented} />}
      {figures.falls.length > 0 && <Downfalls of={figures.falls} />}
    </>
  );
}

function Prevented({ of: { hits, graze, armor, toughness } }: { of: Savings }) {
  return (
    <section className="panel stack" aria-label={t`Injury prevented`}>
      <h2>{t`Injury prevented`}</h2>
      <dl className="scores prevented">
        {[
          { by: t`Grazes`, injury: graze },
          { by: t`Armor`, injury: armor },
          { by: t`Toughness`, injury: toughness },
        ].map(({ by, injury }) => (
          <div key={by}>
            <dt>{by}</dt>
            <dd>{injury}</dd>
          </div>
        ))}
      </dl>
      <small>
        {plural(hits, {
          one: "Over the # hit whose numbers you can see.",
          other: "Over the # hits whose numbers you can see.",
        })}{" "}
        <Trans>
          Each is the injury that would have been added had that one thing been missing, so they do
          not add up to a total.
        </Trans>
      </small>
    </section>
  );
}
