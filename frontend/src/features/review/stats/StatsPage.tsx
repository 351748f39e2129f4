import type { Savings, Statistics } from "../../../api/schema.generated";
import { Alert } from "../../../ui/Form";
import { Page } from "../../../ui/Shell";
import { useAddress } from "../address";
import { Downloads } from "../Downloads";
import { CharacterSelect, useStatistics } from "../statistics";
import { ReviewBar } from "../Views";
import { count } from "../words";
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
      <Page title={data?.title ?? "Statistics"}>
        <Alert>{error?.message}</Alert>
        {!data && !error && <p className="muted">Counting…</p>}
        {data && (
          <div className="stack" aria-busy={isPlaceholderData}>
            {(data.characters.length > 0 || chosen !== undefined) && (
              <CharacterSelect among={data.characters} />
            )}
            {data.characters.some(({ character }) => character === (chosen ?? character)) ? (
              <Fighting figures={data} />
            ) : (
              chosen === undefined && <p className="empty">No blow has been struck yet.</p>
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
        <Wounds title="Injury dealt" of={figures.dealt} />
        <Wounds title="Injury taken" of={figures.taken} />
      </div>
      {figures.prevented.hits > 0 && <Prevented of={figures.prevented} />}
      {figures.falls.length > 0 && <Downfalls of={figures.falls} />}
    </>
  );
}

function Prevented({ of: { hits, graze, armor, toughness } }: { of: Savings }) {
  return (
    <section className="panel stack" aria-label="Injury prevented">
      <h2>Injury prevented</h2>
      <dl className="scores prevented">
        {Object.entries({ Grazes: graze, Armor: armor, Toughness: toughness }).map(
          ([by, injury]) => (
            <div key={by}>
              <dt>{by}</dt>
              <dd>{injury}</dd>
            </div>
          ),
        )}
      </dl>
      <small>
        Over the {count(hits, "hit")} whose numbers you can see. Each is the injury that would have
        been added had that one thing been missing, so they do not add up to a total.
      </small>
    </section>
  );
}
