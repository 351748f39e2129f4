import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { api, Refused, unwrap } from "../../../api/client";
import type { JobReport, SimulationReport, VariantReport } from "../../../api/schema.generated";
import { useTable } from "../../../live/table";
import { ConfirmButton } from "../../../ui/ConfirmButton";
import { Fold } from "../../../ui/Fold";
import { Alert } from "../../../ui/Form";
import { commaList, decimal, formatNumber } from "../../../ui/format";
import { Page } from "../../../ui/Shell";
import { percentTick } from "../../odds/Plots";
import { address, useAddress } from "../../review/address";
import { Changed, isUnfinished, Progress, useJob } from "../jobs";
import { LeftOut } from "../LeftOut";
import { Fates, Injuries } from "./Fighters";
import { Length } from "./Length";
import { Outcome } from "./Outcome";
import { Variants } from "./Variants";
import { Watch } from "./Watch";

export default function ReportPage({ id }: { id: number }) {
  const { data, error, refetch } = useJob(id);
  const job = error instanceof Refused ? undefined : data;
  const { number, set } = useAddress();
  const report = job?.report;
  const index = Math.min(number("variant") ?? 0, (report?.variants.length ?? 1) - 1);
  const variant = report?.variants[index];
  return (
    <Page title={job?.name ?? t`Simulation`}>
      <Alert>{error?.message ?? job?.error}</Alert>
      {job && <Controls job={job} onChanged={refetch} />}
      {job && <Changed job={job} />}
      {report && variant && (
        <>
          <LeftOut names={report.left_out} />
          {report.variants[1] && (
            <Variants report={report} chosen={index} onChoose={(variant) => set({ variant })} />
          )}
          <div className="side-by-side">
            <Outcome report={report} variant={variant} />
            <Length of={variant} />
          </div>
          <Watch id={id} variant={index} of={variant} fights={report.fights} />
          <div className="side-by-side">
            <Fates report={report} of={variant} />
            <Injuries report={report} of={variant} />
          </div>
          <Method report={report} variant={variant} differs={job.settings_changed} />
        </>
      )}
    </Page>
  );
}

function standing({ status, played, fights, report }: JobReport): string {
  if (status === "queued") {
    return t`Waiting for a worker. After an install or an upgrade, its first start takes a minute.`;
  }
  const done = formatNumber(played);
  if (status === "running")
    return plural(fights, { one: `${done} of # fight…`, other: `${done} of # fights…` });
  if (status !== "done")
    return plural(fights, {
      one: `Stopped after ${done} of # fight.`,
      other: `Stopped after ${done} of # fights.`,
    });
  if (!report?.precision) return plural(played, { one: "# fight.", other: "# fights." });
  const precision = percentTick(report.precision);
  return report.is_precise
    ? plural(played, {
        one: `# fight, which reached a precision of ±${precision}.`,
        other: `# fights, which reached a precision of ±${precision}.`,
      })
    : plural(played, {
        one: `# fight, too few for a precision of ±${precision}.`,
        other: `# fights, too few for a precision of ±${precision}.`,
      });
}

function Controls({ job, onChanged }: { job: JobReport; onChanged(): unknown }) {
  const request = { params: { path: { campaign: useTable().campaign, id: job.id } } };
  const [, navigate] = useLocation();
  const [error, setError] = useState("");
  const attempt = (call: Promise<unknown>) =>
    void call.catch((failure: Error) => setError(failure.message));
  const cancel = () =>
    unwrap(api.POST("/api/v1/campaigns/{campaign}/simulations/{id}/cancel", request));
  const remove = () => unwrap(api.DELETE("/api/v1/campaigns/{campaign}/simulations/{id}", request));
  return (
    <div className="row">
      <p className="grow" role="status">
        {standing(job)}
      </p>
      {isUnfinished(job) ? (
        <>
          <Progress job={job} />
          <button onClick={() => attempt(cancel().then(onChanged))}>{t`Cancel`}</button>
        </>
      ) : (
        <div className="row">
          <Link className="button" href={address("/simulations/new", { like: job.id })}>
            {t`Change and run again`}
          </Link>
          <ConfirmButton
            className="quiet"
            question={t`Delete this report?`}
            yes={t`Delete it`}
            onConfirm={() => remove().then(() => navigate("/simulations"))}
          >
            {t`Delete`}
          </ConfirmButton>
        </div>
      )}
      <Alert>{error}</Alert>
    </div>
  );
}

interface MethodProps {
  report: SimulationReport;
  variant: VariantReport;
  differs: boolean;
}

function rulesText({ preset, ...groups }: VariantReport["rules"]): string {
  const overrides = Object.entries(groups).flatMap(([group, settings]) =>
    Object.entries(settings as object).map(([key, value]) => `${group}.${key}: ${String(value)}`),
  );
  return commaList([String(preset), ...overrides]);
}

function alike({ fighters }: VariantReport) {
  const names = new Map<string, string[]>();
  for (const { conduct, name } of fighters)
    names.set(conduct, [...(names.get(conduct) ?? []), name]);
  return [...names];
}

function Method({ report, variant, differs }: MethodProps) {
  const { seed, attacks, yards, rules_hash: hash } = report;
  const [seconds, rules] = [decimal(report.seconds, 2), rulesText(variant.rules)];
  return (
    <section className="panel stack" aria-label={t`How it was played`}>
      <h2>{t`How it was played`}</h2>
      <p>
        {variant.engine === "live" ? (
          <Trans>
            Seed <b>{seed}</b>, on the live engine.
          </Trans>
        ) : (
          <Trans>
            Seed <b>{seed}</b>, on the kernel.
          </Trans>
        )}{" "}
        {variant.why}{" "}
        {plural(attacks, {
          one: `# attack took ${seconds} s.`,
          other: `# attacks took ${seconds} s.`,
        })}
      </p>
      <p>
        {yards && t`The sides start ${yards} yd apart.`}{" "}
        <Trans>
          Rules: {rules} <small>(hash {hash})</small>.
        </Trans>{" "}
        {differs && <b className="warning">{t`The campaign’s own settings are different.`}</b>}
      </p>
      <Fold title={t`Tactics`} open>
        <ul className="bullets">
          {alike(variant).map(([conduct, names]) => (
            <li key={conduct}>
              <b>{commaList(names)}.</b> {conduct}
            </li>
          ))}
        </ul>
      </Fold>
      <Fold title={t`Not modeled`} open>
        <ul className="bullets">
          {report.not_modeled.map((each) => (
            <li key={each}>{each}</li>
          ))}
        </ul>
      </Fold>
    </section>
  );
}
