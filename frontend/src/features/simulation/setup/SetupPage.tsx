import { plural, t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { api, inCampaign, unwrapAs } from "../../../api/client";
import type { Briefing, JobReport, Scenario, Side, Trial } from "../../../api/schema.generated";
import { toServer } from "../../../api/userText";
import { useTable } from "../../../live/table";
import { useDebounced } from "../../../ui/debounced";
import { Alert, Check, Field } from "../../../ui/Form";
import { commaList } from "../../../ui/format";
import { Page } from "../../../ui/Shell";
import { useAddress } from "../../review/address";
import { LeftOut } from "../LeftOut";
import { useBriefing } from "./briefing";
import { type Draft, keep, useFirstDraft } from "./draft";
import { NumberField } from "./fields";
import { inPlainWords } from "./fighters";
import { Sides } from "./Sides";
import { TrialOptions } from "./TrialOptions";

export function SetupPage() {
  const { data, error, refetch, dataUpdatedAt } = useFirstDraft();
  const head = useTable().state.seq;
  const { flag, set } = useAddress();

  function takeAgain() {
    keep(null);
    void refetch();
  }

  return (
    <Page title={data?.trial.scenario.name ?? t`Simulate`}>
      <Alert>{error?.message}</Alert>
      {error && <Link href="/simulations">{t`Choose another fight`}</Link>}
      {head > (data?.takenAt ?? head) && (
        <p className="notice row spread">
          {t`The table has moved on since this was taken.`}
          <button onClick={takeAgain}>{t`Start from how it is now`}</button>
        </p>
      )}
      <LeftOut names={data?.trial.scenario.left_out} />
      {data?.isFromTable && (
        <Check
          label={t`A rested party`}
          hint={t`Every living PC is on his feet and unhurt. This starts the set-up again.`}
          checked={flag("rested")}
          onChange={({ target }) => set({ rested: target.checked })}
        />
      )}
      {data && <Setup key={dataUpdatedAt} first={data} />}
    </Page>
  );
}

function Setup({ first }: { first: Draft }) {
  const { campaign } = useTable();
  const [, navigate] = useLocation();
  const [trial, setTrial] = useState(first.trial);
  const [refusal, setRefusal] = useState<Error>();
  const [busy, setBusy] = useState(false);
  const text = useDebounced(JSON.stringify(trial));
  const settled = JSON.parse(text) as Trial;
  useEffect(() => keep({ ...first, trial: JSON.parse(text) as Trial }), [first, text]);
  const { briefing, error } = useBriefing(settled);
  // A sweep would change who is in it.
  const fighters = useBriefing({ scenario: settled.scenario }).briefing?.variants[0]?.fighters;
  const { scenario } = trial;
  const { map, sceneEffects = [] } = first;
  const fault = refusal ?? error;

  function regroup(sides: Side[]) {
    const hasDefector = sides[0]?.fighters.length !== scenario.sides[0]?.fighters.length;
    change({ scenario: { ...scenario, sides }, sweep: hasDefector ? null : trial.sweep });
  }

  function change(changes: Partial<Trial>) {
    setRefusal(undefined);
    setTrial({ ...trial, ...changes });
  }
  const edit = (changes: Partial<Scenario>) => change({ scenario: { ...scenario, ...changes } });

  async function run() {
    setBusy(true);
    keep({ ...first, trial });
    try {
      const request = { ...inCampaign(campaign), body: trial };
      const job = await unwrapAs<JobReport>(
        api.POST("/api/v1/campaigns/{campaign}/simulations", request),
      );
      navigate(`/simulations/${job.id}`);
    } catch (failure) {
      setRefusal(failure as Error);
      setBusy(false);
    }
  }

  return (
    <>
      <Sides
        sides={scenario.sides}
        briefed={fighters ?? []}
        mapped={Boolean(scenario.map)}
        onChange={regroup}
      />
      <section className="panel stack" aria-label={t`The ground`}>
        <Field
          label={t`Name`}
          maxLength={100}
          value={scenario.name ?? ""}
          onChange={({ target }) => edit({ name: target.value })}
        />
        <div className="asked">
          <NumberField
            label={t`Yards apart`}
            min={1}
            disabled={Boolean(scenario.map)}
            value={scenario.yards}
            placeholder="5"
            onValue={(yards) => edit({ yards })}
          />
          <NumberField
            label={t`A draw after turn`}
            min={1}
            max={1000}
            value={scenario.turn_limit}
            placeholder="100"
            onValue={(turn_limit) => edit({ turn_limit })}
          />
        </div>
        {sceneEffects.length > 0 && (
          <Check
            label={t`Under ${{ effects: commaList(sceneEffects.map(({ name }) => name)) }}`}
            hint={t`What is on the scene bears on both sides.`}
            checked={Boolean(scenario.effects?.length)}
            onChange={({ target }) => edit({ effects: target.checked ? sceneEffects : [] })}
          />
        )}
        {map && (
          <Check
            label={t`Play it on the map`}
            hint={t`With walls, facing and lines of fire. Far slower.`}
            checked={Boolean(scenario.map)}
            onChange={({ target }) => edit({ map: target.checked ? map : null })}
          />
        )}
      </section>
      <TrialOptions trial={trial} usual={briefing?.fights} onChange={change} />
      <div className="launch">
        <div className="grow">
          <Alert>{fault && inPlainWords(fault, scenario.sides)}</Alert>
          {briefing && !fault && <Summary of={briefing} />}
        </div>
        <button className="quiet" onClick={() => save(scenario)}>
          {t`Save as a file`}
        </button>
        <button className="primary" disabled={busy} onClick={() => void run()}>
          {t({ message: "Run", context: "a simulation" })}
        </button>
      </div>
    </>
  );
}

function sizeText(fights: number, ways: number, mayStopEarly: boolean): string {
  if (ways > 1) {
    return mayStopEarly
      ? plural(fights, {
          one: `Up to # fight, ${ways} ways.`,
          other: `Up to # fights, ${ways} ways.`,
        })
      : plural(fights, { one: `# fight, ${ways} ways.`, other: `# fights, ${ways} ways.` });
  }
  return mayStopEarly
    ? plural(fights, { one: "Up to # fight.", other: "Up to # fights." })
    : plural(fights, { one: "# fight.", other: "# fights." });
}

function Summary({ of: { fights, precision, variants } }: { of: Briefing }) {
  const slow = variants.find(({ engine }) => engine === "live");
  return (
    <p>
      <b>{sizeText(fights, variants.length, Boolean(precision))}</b>{" "}
      <small>{(slow ?? variants[0])?.why}</small>
    </p>
  );
}

function save(scenario: Scenario) {
  const link = document.createElement("a");
  const text = JSON.stringify(toServer(scenario), null, 2);
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `${scenario.name ?? t`scenario`}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}
