import { t } from "@lingui/core/macro";
import { createContext, use, useEffect, useEffectEvent, useRef, useState } from "react";
import { api, queries, unwrapAs } from "../api/client";
import { sendCommand } from "../api/commands";
import { newQueue } from "../api/queue";
import type { CardPage, Command, Events } from "../api/schema.generated";
import { missingBefore, type Snapshot, withFrame, withOlderCards } from "./snapshot";
import { keepConnected } from "./socket";
import { viewed } from "./viewpoint";

/** The buttons under a finger change as soon as a command lands, so they rest this long. */
const DOUBLE_TAP_MS = 550;

export interface Table extends Snapshot {
  campaign: string;
  live: boolean;
  /** In a replay, the `seq` that `state` is from. */
  at?: number;
  isGm: boolean;
  busy: boolean;
  error: string | null;
  /** For a button: one command at a time, with any refusal shown in `error`. */
  act(command: Command): void;
  /** For a setting, which may be changed twice in a moment. `then` gets the `seq`, or 0 if it failed. */
  change(command: Command, then?: (seq: number) => void): void;
  /** For a form, which shows its own errors. */
  send(command: Command): Promise<Events>;
  dismissError(): void;
  loadOlder(): Promise<void>;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  return use(TableContext) as Table;
}

/** There is no `table` until the first frame. A `refusal` says why the server sends none. */
export function useLiveTable(campaign: string): { table: Table | null; refusal?: string } {
  const [snapshot, setSnapshot] = useState<Snapshot | null>(null);
  const [live, setLive] = useState(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<string>();
  const acting = useRef(false);
  const [inTurn] = useState(newQueue);

  useEffect(() => {
    const url = `${location.origin.replace(/^http/, "ws")}/ws/v1/campaigns/${campaign}`;
    return keepConnected(viewed(url), {
      onFrame(frame) {
        setLive(true);
        setRefusal(undefined);
        setSnapshot((old) => withFrame(old, frame));
      },
      onDrop(why) {
        setLive(false);
        setRefusal(why);
        if (why) return;
        // A refused handshake cannot say why. If the login or the seat is gone, these will.
        for (const queryKey of [["account"], ["campaign", campaign]]) {
          void queries.invalidateQueries({ queryKey }, { cancelRefetch: false });
        }
      },
    });
  }, [campaign]);

  function dismissError() {
    setError(null);
    setRefusal(undefined);
    setSnapshot((old) => (old?.refused ? { ...old, refused: undefined } : old));
  }

  function attempt(send: () => Promise<Events>): Promise<number> {
    dismissError();
    return send().then(
      ({ seq }) => seq,
      (failure: Error) => (setError(failure.message), 0),
    );
  }

  async function act(command: Command) {
    if (acting.current) return;
    acting.current = true;
    setBusy(true);
    await Promise.all([
      attempt(() => sendCommand(campaign, command)),
      new Promise((done) => setTimeout(done, DOUBLE_TAP_MS)),
    ]);
    acting.current = false;
    setBusy(false);
  }

  function loadOlder() {
    const { before, revealedAt } = snapshot ?? {};
    const params = { path: { campaign }, query: { before } };
    return unwrapAs<CardPage>(api.GET("/api/v1/campaigns/{campaign}/cards", { params })).then(
      (page) =>
        setSnapshot((old) =>
          old && old.before === before && old.revealedAt === revealedAt
            ? withOlderCards(old, page)
            : old,
        ),
      (failure: Error) => setError(failure.message),
    );
  }

  // The earlier pages that a reveal has dropped are read again.
  const refill = useEffectEvent(loadOlder);
  const missing = snapshot && missingBefore(snapshot);
  useEffect(() => {
    if (missing) void refill();
  }, [missing, snapshot?.revealedAt]);

  const table: Table | null = snapshot && {
    ...snapshot,
    campaign,
    live,
    isGm: snapshot.state.you.role === "gm",
    busy,
    error:
      error ??
      refusal ??
      (snapshot.refused ? t`The GM says no to this: ${{ refused: snapshot.refused }}.` : null),
    act: (command) => void act(command),
    change: (command, then) =>
      void attempt(() => inTurn(() => sendCommand(campaign, command))).then(then),
    send: (command) => sendCommand(campaign, command),
    dismissError,
    loadOlder,
  };
  return { table, refusal };
}
