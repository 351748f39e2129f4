import { msg, plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useInfiniteQuery } from "@tanstack/react-query";
import { Link, useLocation } from "wouter";
import { api, unwrap } from "../../api/client";
import type { Job } from "../../api/schema.generated";
import { readScenario } from "../../api/uploads";
import { useTable } from "../../live/table";
import { FileButton } from "../../ui/FileButton";
import { Alert } from "../../ui/Form";
import { mediumDate } from "../../ui/format";
import { Page } from "../../ui/Shell";
import { foesText, useBestiary } from "../bestiary/bestiary";
import { address } from "../review/address";
import { useJournal } from "../review/queries";
import { isUnfinished, Progress } from "./jobs";
import { draftOf } from "./setup/draft";

const RECENT_FIGHTS = 3;
const STATUSES = {
  queued: msg`Waiting`,
  running: msg`Running`,
  cancelled: msg`Cancelled`,
  failed: msg`Failed`,
};

export function JobsPage() {
  return (
    <Page title={t`Will this kill the party?`}>
      <Sources />
      <Earlier />
    </Page>
  );
}

function Sources() {
  const { campaign, state } = useTable();
  const [, navigate] = useLocation();
  const prepared = Object.entries(useBestiary()?.encounters ?? {});
  const over = useJournal()?.encounters.filter(({ last }) => last) ?? [];
  const source = (name: string, note: string, params: object = {}) => (
    <li key={JSON.stringify(params)} className="fight">
      <Link href={address("/simulations/new", params)}>
        <b>{name}</b> <small>{note}</small>
      </Link>
    </li>
  );

  async function open(file: File) {
    navigate("/simulations/new", {
      state: draftOf({ scenario: await readScenario(campaign, file) }),
    });
  }

  return (
    <section className="panel stack" aria-label={t`Simulate a fight`}>
      <h2>{t`Play a fight ten thousand times`}</h2>
      <ul className="list">
        {state.encounter && source(state.encounter.name, t`under way, from this turn`)}
        {prepared.map(([name, each]) => source(name, foesText(each), { prepared: name }))}
        {over
          .slice(-RECENT_FIGHTS)
          .toReversed()
          .map(({ id, name }) => source(name, t`over, from its start`, { at: id }))}
      </ul>
      <div className="row">
        <Link className="button" href="/characters/bestiary">
          {t`Prepare an encounter`}
        </Link>
        <FileButton label={t`Open a scenario file`} accept=".json" plain onFile={open} />
      </div>
      <small>
        <Trans>
          A replay can be simulated from any moment. For one attack, see the{" "}
          <Link href="~/odds">exact odds</Link>.
        </Trans>
      </small>
    </section>
  );
}

function Earlier() {
  const { campaign } = useTable();
  const { data, error, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ["simulations", campaign],
    queryFn: ({ pageParam: before }) => {
      const params = { path: { campaign }, query: { before } };
      return unwrap(api.GET("/api/v1/campaigns/{campaign}/simulations", { params }));
    },
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ before }) => before,
    refetchInterval: ({ state }) =>
      state.data?.pages[0]?.results.some(isUnfinished) ? 1000 : false,
    gcTime: 0,
  });
  const jobs = data?.pages.flatMap(({ results }) => results) ?? [];
  if (!jobs.length) return <Alert>{error?.message}</Alert>;
  return (
    <section className="panel stack" aria-label={t`Reports`}>
      <h2>{t`Reports`}</h2>
      <ul className="list">
        {jobs.map((job) => (
          <Row key={job.id} job={job} />
        ))}
      </ul>
      {hasNextPage && <button onClick={() => void fetchNextPage()}>{t`Older ones`}</button>}
    </section>
  );
}

function Row({ job }: { job: Job }) {
  const { id, played } = job;
  const date = mediumDate(job.created);
  return (
    <li className="fight">
      <Link href={`/simulations/${job.id}`}>
        <b>{job.name}</b>{" "}
        <small>
          {plural(played, {
            one: `No. ${id}, ${date}, # fight.`,
            other: `No. ${id}, ${date}, # fights.`,
          })}{" "}
          {job.summary}
        </small>
      </Link>
      {job.status === "running" && <Progress job={job} />}
      {job.status !== "done" && <span className="tag wait">{t(STATUSES[job.status])}</span>}
    </li>
  );
}
