import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import type { CharacterView, Move, MoveOption } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Field, Form } from "../../ui/Form";
import { Charge } from "../blasts/Charge";
import { Offer, useAttempt } from "../prompts/Offer";
import { Facings } from "./Facings";
import { type Hex, same } from "./geometry";
import { useMoves, usePointer } from "./pointer";
import { hexName } from "./words";

const PACES: Record<NonNullable<MoveOption["pace"]>, MessageDescriptor> = {
  step: msg`a step`,
  half: msg`half Move`,
  full: msg`full Move`,
  sprint: msg`a sprint`,
};

interface Props {
  hex: Hex;
  mover?: CharacterView;
  turn?: number | null;
  /** His attacks on it. */
  children?: ReactNode;
}

/** What can be done with a hex of the map. */
export function HexActions({ hex, mover, turn, children }: Props) {
  const { state, isGm, busy, change, send } = useTable();
  const { point } = usePointer();
  const attempt = useAttempt();
  const [charging, setCharging] = useState(false);
  const moves = useMoves(mover, hex);
  const [route, token] = [moves?.chosen, mover?.token];
  const move = (how: Partial<Move>): Move => ({
    type: "move",
    character: mover?.id ?? 0,
    turn,
    ...how,
  });
  const cost =
    moves?.left == null
      ? t`${{ yards: (route?.path.length ?? 1) - 1 }} yd`
      : t`Costs ${{ cost: route?.cost ?? 0 }} of ${{ left: moves.left }}`;
  // A hex that he cannot walk to was more likely tapped to throw at.
  const isFar = Boolean(moves && !moves.reachable.some(({ to }) => same(to, hex)));
  const walk = mover && token && !same(token.hex, hex) && (
    <Offer
      label={state.encounter ? t`Move here` : t`Move ${{ name: mover.name }} here`}
      detail={
        !route
          ? "…"
          : route.objections.length
            ? undefined
            : [cost, route.pace && t(PACES[route.pace])].filter(Boolean).join(" · ")
      }
      warning={route?.objections.map(({ message }) => message).join(" ")}
      barred={Boolean(route?.objections.length)}
      stale={!route}
      onClick={() => {
        attempt(move({ to: hex }), Boolean(route?.objections.length));
        point(undefined);
      }}
    />
  );

  return (
    <>
      {token && same(token.hex, hex) && (
        <>
          <Facings
            facing={token.facing}
            disabled={busy}
            onChange={(facing) => attempt(move({ facing }), false)}
          />
          <Form
            submit={t`Climb or fly`}
            className="row fields"
            onSubmit={(values) => send(move({ elevation: values.number("elevation") }))}
          >
            <Field
              key={token.elevation}
              label={t`Elevation`}
              name="elevation"
              type="number"
              defaultValue={token.elevation}
              required
            />
          </Form>
        </>
      )}
      {state.map?.lying
        .filter((each) => same(each.hex, hex))
        .map(({ id, item }) => (
          <div key={id} className="row">
            <span className="grow">{t`${item} lies here.`}</span>
            {mover && (
              <button
                disabled={busy}
                aria-label={t`Pick up ${item}`}
                onClick={() =>
                  attempt(
                    { type: "pick_up_item", character: mover.id, item, lying: id, turn },
                    false,
                  )
                }
              >
                {t`Pick up`}
              </button>
            )}
          </div>
        ))}
      {!isFar && walk}
      {!same(token?.hex, hex) && children}
      {isFar && walk}
      <div className="row">
        <small className="grow">{hexName(hex)}</small>
        {state.you.role !== "spectator" && (
          <button onClick={() => change({ type: "ping", hex })}>{t`Ping`}</button>
        )}
        {isGm && <button onClick={() => setCharging(true)}>{t`Set off a charge`}</button>}
      </div>
      {charging && (
        <Dialog title={t`Set off a charge`} onClose={() => setCharging(false)}>
          <Charge hex={hex} onDone={() => point(undefined)} />
        </Dialog>
      )}
    </>
  );
}
