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

const PACES: Record<NonNullable<MoveOption["pace"]>, string> = {
  step: "a step",
  half: "half Move",
  full: "full Move",
  sprint: "a sprint",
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
      ? `${(route?.path.length ?? 1) - 1} yd`
      : `Costs ${route?.cost} of ${moves.left}`;
  // A hex that he cannot walk to was more likely tapped to throw at.
  const isFar = Boolean(moves && !moves.reachable.some(({ to }) => same(to, hex)));
  const walk = mover && token && !same(token.hex, hex) && (
    <Offer
      label={state.encounter ? "Move here" : `Move ${mover.name} here`}
      detail={
        !route
          ? "…"
          : route.objections.length
            ? undefined
            : [cost, route.pace && PACES[route.pace]].filter(Boolean).join(" · ")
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
            submit="Climb or fly"
            className="row fields"
            onSubmit={(values) => send(move({ elevation: values.number("elevation") }))}
          >
            <Field
              key={token.elevation}
              label="Elevation"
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
            <span className="grow">{item} lies here.</span>
            {mover && (
              <button
                disabled={busy}
                aria-label={`Pick up ${item}`}
                onClick={() =>
                  attempt(
                    { type: "pick_up_item", character: mover.id, item, lying: id, turn },
                    false,
                  )
                }
              >
                Pick up
              </button>
            )}
          </div>
        ))}
      {!isFar && walk}
      {!same(token?.hex, hex) && children}
      {isFar && walk}
      <div className="row">
        <small className="grow">Hex {hex.join(", ")}</small>
        {state.you.role !== "spectator" && (
          <button onClick={() => change({ type: "ping", hex })}>Ping</button>
        )}
        {isGm && <button onClick={() => setCharging(true)}>Set off a charge</button>}
      </div>
      {charging && (
        <Dialog title="Set off a charge" onClose={() => setCharging(false)}>
          <Charge hex={hex} onDone={() => point(undefined)} />
        </Dialog>
      )}
    </>
  );
}
