import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { api, inCampaign, unwrapAs } from "../../api/client";
import type { Briefing, JobReport, Scenario, Trial } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { useAddress } from "../../review/address";
import { Alert, Check } from "../../ui/Form";
import { useSettled } from "../../ui/settled";
import { Page } from "../../ui/Shell";
import { many } from "../jobs";
import { NumberField } from "./fields";
import { Questions } from "./Questions";
import { Sides } from "./Sides";

export function SetupPage() {
  const { campaign } = useTable();
  const { params, text, number, flag } = useAddress();
  const { data, error } = useQuery({
    queryKey: ["trial", campaign, params.toString()],
    async queryFn(): Promise<Trial> {
      const id = number("like");
      if (flag("file") && history.state) return { scenario: history.state as Scenario };
      if (id) {
        const request = { params: { path: { campaign, id } } };
        const route = "/api/v1/campaigns/{campaign}/simulations/{id}/trial";
        return { ...(await unwrapAs<Trial>(api.GET(route, request))), seed: null };
      }
      const query = { prepared: text("prepared"), at: number("at"), map: true };
      const request = { params: { path: { campaign }, query } };
      return {
        scenario: await unwrapAs(api.GET("/api/v1/campaigns/{campaign}/scenario", request)),
      };
    },
    staleTime: Infinity,
    gcTime: 0,
  });
  // A file or an earlier run has a map because someone wanted it.
  const wantsMap = flag("file") || Boolean(number("like"));
  return (
    <Page title={data?.scenario.name ?? "Simulate"}>
      <Alert>{error?.message}</Alert>
      {error && <Link href="/simulations">Choose another fight</Link>}
      {data && <Setup key={params.toString()} first={data} wantsMap={wantsMap} />}
    </Page>
  );
}

function useBriefing(trial: Trial) {
  const { campaign } = useTable();
  const settled = useSettled(JSON.stringify(trial));
  const ask = (body: Trial, signal: AbortSignal) =>
    unwrapAs<Briefing>(
      api.POST("/api/v1/campaigns/{campaign}/simulations/preview", {
        ...inCampaign(campaign),
        body,
        signal,
      }),
    );
  const options = { placeholderData: keepPreviousData, staleTime: Infinity, gcTime: 0 };
  const asked = JSON.parse(settled) as Trial;
  const plain = { scenario: asked.scenario };
  return {
    whole: useQuery({
      queryKey: ["briefing", asked],
      queryFn: ({ signal }) => ask(asked, signal),
      ...options,
    }),
    // A sweep would change who is in it.
    plain: useQuery({
      queryKey: ["briefing", plain],
      queryFn: ({ signal }) => ask(plain, signal),
      ...options,
    }),
  };
}

function Setup({ first, wantsMap }: { first: Trial; wantsMap: boolean }) {
  const { campaign } = useTable();
  const [, navigate] = useLocation();
  const { map } = first.scenario;
  const [trial, setTrial] = useState<Trial>({
    ...first,
    scenario: { ...first.scenario, map: wantsMap ? map : null },
  });
  const [refusal, setRefusal] = useState("");
  const [busy, setBusy] = useState(false);
  const { whole, plain } = useBriefing(trial);
  const { scenario } = trial;

  function change(changes: Partial<Trial>) {
    setRefusal("");
    setTrial({ ...trial, ...changes });
  }
  const edit = (changes: Partial<Scenario>) => change({ scenario: { ...scenario, ...changes } });

  async function run() {
    setBusy(true);
    try {
      const request = { ...inCampaign(campaign), body: trial };
      const job = await unwrapAs<JobReport>(
        api.POST("/api/v1/campaigns/{campaign}/simulations", request),
      );
      navigate(`/simulations/${job.id}`);
    } catch (failure) {
      setRefusal((failure as Error).message);
      setBusy(false);
    }
  }

  return (
    <>
      <Sides
        sides={scenario.sides}
        briefed={plain.data?.variants[0]?.fighters ?? []}
        mapped={Boolean(scenario.map)}
        onChange={(sides) => edit({ sides })}
      />
      <section className="panel stack" aria-label="The ground">
        <div className="asked">
          <NumberField
            label="Yards apart"
            min={1}
            disabled={Boolean(scenario.map)}
            value={scenario.yards}
            placeholder="5"
            onValue={(yards) => edit({ yards })}
          />
          <NumberField
            label="A draw after turn"
            min={1}
            max={1000}
            value={scenario.turn_limit}
            placeholder="100"
            onValue={(turn_limit) => edit({ turn_limit })}
          />
        </div>
        {map && (
          <Check
            label="Play it on the map"
            hint="With walls, facing and lines of fire. Far slower."
            checked={Boolean(scenario.map)}
            onChange={({ target }) => edit({ map: target.checked ? map : null })}
          />
        )}
      </section>
      <Questions trial={trial} usual={whole.data?.fights} onChange={change} />
      <div className="launch">
        <div className="grow">
          <Alert>{refusal || whole.error?.message}</Alert>
          {whole.data && !refusal && <Summary of={whole.data} />}
        </div>
        <button className="quiet" onClick={() => save(scenario)}>
          Save as a file
        </button>
        <button className="primary" disabled={busy} onClick={() => void run()}>
          Run
        </button>
      </div>
    </>
  );
}

function Summary({ of: { fights, precision, variants } }: { of: Briefing }) {
  const slow = variants.find(({ engine }) => engine === "live");
  return (
    <p>
      <b>
        {precision ? "Up to " : ""}
        {many(fights)} fights{variants[1] && `, ${variants.length} ways`}.
      </b>{" "}
      <small>{(slow ?? variants[0])?.why}</small>
    </p>
  );
}

function save(scenario: Scenario) {
  const link = document.createElement("a");
  const text = JSON.stringify(scenario, null, 2);
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `${scenario.name ?? "scenario"}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}
