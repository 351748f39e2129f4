import { t } from "@lingui/core/macro";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api, unwrap, unwrapAs } from "../../api/client";
import type { CardPage, StateView, Timeline } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Alert } from "../../ui/Form";
import { useTitle } from "../../ui/title";
import { address, useAddress } from "../review/address";
import { usePosition, Viewer } from "../review/replay/Viewer";
import { CardView } from "../table/Cards";
import { Changed, useJob } from "./jobs";

const FIGHT = "/api/v1/campaigns/{campaign}/simulations/{id}/fights/{fight}";

interface Which {
  path: { campaign: string; id: number; fight: number };
  variant: number;
}

export function FightPage({ id, fight }: { id: number; fight: number }) {
  const path = { campaign: useTable().campaign, id, fight };
  const variant = useAddress().number("variant") ?? 0;
  const job = useJob(id).data;
  const { data: timeline, error } = useQuery({
    queryKey: ["fight", path, variant],
    queryFn: () => unwrap(api.GET(`${FIGHT}/timeline`, { params: { path, query: { variant } } })),
    staleTime: Infinity,
  });
  const variants = job?.report?.variants ?? [];
  useTitle(timeline?.title ?? t`A simulated fight`);
  return (
    <>
      <div className="review-bar watching">
        <p>
          <b>{timeline?.title}</b>{" "}
          <small>
            {variants[1]
              ? t`simulated: ${{ variant: variants[variant]?.title ?? "" }}`
              : t`simulated`}
          </small>
        </p>
        <Link className="button" href={address(`/simulations/${id}`, { variant })}>
          {t`Back to the report`}
        </Link>
      </div>
      {job && <Changed job={job} />}
      {timeline ? (
        <Fight {...{ timeline, path, variant }} />
      ) : (
        <main className="page">
          {error ? <Alert>{error.message}</Alert> : <p className="muted">{t`Playing it out…`}</p>}
        </main>
      )}
    </>
  );
}

function Fight({ timeline, path, variant }: Which & { timeline: Timeline }) {
  const { at } = usePosition(timeline);
  const past = useQuery({
    queryKey: ["fight", path, variant, at],
    async queryFn({ signal }) {
      const request = { params: { path, query: { variant, at } }, signal };
      const [state, page] = await Promise.all([
        unwrapAs<StateView>(api.GET(`${FIGHT}/state`, request)),
        unwrapAs<CardPage>(api.GET(`${FIGHT}/cards`, request)),
      ]);
      return { at, state, cards: page.cards.toReversed() };
    },
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
  return (
    <Viewer
      {...{ timeline, past }}
      renderNow={(card) => (
        <div aria-live="polite">
          <CardView key={card.id} card={card} />
        </div>
      )}
    />
  );
}
