import { msg, t } from "@lingui/core/macro";
import { useInfiniteQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { api, unwrapAs } from "../../api/client";
import type { Card, Found } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Alert, Check, Field, Form, SelectField } from "../../ui/Form";
import { Options } from "../../ui/Options";
import { Page } from "../../ui/Shell";
import { CardView } from "../table/Cards";
import { address, useAddress } from "./address";
import { type Mark, MARKS } from "./marks";
import { CharacterSelect, useStatistics } from "./statistics";
import { ReviewBar } from "./Views";

const KINDS = {
  attack: msg`Attacks`,
  contest: msg`Contests`,
  spell: msg`Spells`,
  check: msg`Rolls from the sheet`,
  roll: msg`Rolls in chat`,
  chat: msg`Chat`,
  note: msg`Other news`,
};

export function SearchPage() {
  const { campaign } = useTable();
  const { scope, text, number, flag, set } = useAddress();
  const [searched, setSearched] = useState(false);
  const filters = {
    ...scope,
    text: text("text"),
    character: number("character"),
    mark: text("mark") as Mark | undefined,
    kind: text("kind") as Card["kind"] | undefined,
    undone: flag("undone"),
  };
  const { data, error, hasNextPage, isFetching, fetchNextPage } = useInfiniteQuery({
    queryKey: ["search", campaign, filters],
    queryFn: ({ pageParam: after, signal }) =>
      unwrapAs<Found>(
        api.GET("/api/v1/campaigns/{campaign}/search", {
          params: { path: { campaign }, query: { ...filters, after } },
          signal,
        }),
      ),
    initialPageParam: 0,
    getNextPageParam: (page) => page.after,
    refetchOnWindowFocus: false,
  });
  const cards = data?.pages.flatMap((page) => page.cards) ?? [];
  // One request reads only so far into a long log.
  const drewBlank = hasNextPage && !isFetching && !error && !data?.pages.at(-1)?.cards.length;
  useEffect(() => void (drewBlank && fetchNextPage()), [drewBlank, data, fetchNextPage]);

  return (
    <>
      <ReviewBar />
      <Page title={t`Search`}>
        <section className="panel stack" aria-label={t`Filters`}>
          <Form
            submit={t`Search`}
            className="row fields"
            onSubmit={async (values) => {
              setSearched(true);
              set({ text: values.text("text") });
            }}
          >
            <Field
              key={filters.text}
              autoFocus={searched}
              label={t`Words`}
              name="text"
              type="search"
              maxLength={200}
              defaultValue={filters.text}
            />
          </Form>
          <div className="row fields">
            <CharacterSelect among={useStatistics(scope).data?.characters} />
            <SelectField
              label={t`With a`}
              value={filters.mark ?? ""}
              onChange={({ target }) => set({ mark: target.value })}
            >
              <option value="">{t`Anything`}</option>
              {Object.entries(MARKS).map(([mark, { name }]) => (
                <option key={mark} value={mark}>
                  {t(name)}
                </option>
              ))}
            </SelectField>
            <SelectField
              label={t`Kind`}
              value={filters.kind ?? ""}
              onChange={({ target }) => set({ kind: target.value })}
            >
              <option value="">{t`Every kind`}</option>
              <Options of={KINDS} />
            </SelectField>
            <Check
              label={t`Show undone`}
              checked={filters.undone}
              onChange={({ target }) => set({ undone: target.checked })}
            />
          </div>
        </section>
        <Alert>{error?.message}</Alert>
        <section className="cards" aria-label={t`Results`}>
          {cards.map((card) => (
            <CardView key={card.id} card={card}>
              <p className="card-links">
                <Link
                  href={address("/review/replay", { ...scope, card: card.id, undone: card.undone })}
                >
                  {t`Replay`}
                </Link>
                <Link href={`/review/cards/${card.id}`}>{t`Close-up`}</Link>
              </p>
            </CardView>
          ))}
        </section>
        {isFetching || drewBlank ? (
          <p className="muted" role="status">
            {t`Searching…`}
          </p>
        ) : hasNextPage ? (
          <button onClick={() => void fetchNextPage()}>{t`Show more`}</button>
        ) : (
          data &&
          !cards.length && (
            <p className="empty">{t`Nothing matches. Try fewer words or filters.`}</p>
          )
        )}
      </Page>
    </>
  );
}
