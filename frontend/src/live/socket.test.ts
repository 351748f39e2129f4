import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { keepConnected } from "./socket";

let sockets, listener;

beforeEach(() => {
  sockets = [];
  listener = { onFrame: vi.fn(), onDrop: vi.fn() };
  vi.useFakeTimers().clearAllTimers();
  vi.stubGlobal(
    "WebSocket",
    class {
      close = vi.fn();
      constructor() {
        sockets.push(this);
      }
    },
  );
});

afterEach(() => {
  vi.useRealTimers().unstubAllGlobals();
});

test("heartbeats keep a socket, and silence replaces it", () => {
  keepConnected("ws://table", listener);
  for (let beat = 0; beat < 5; beat++) {
    vi.advanceTimersByTime(5_000);
    sockets[0].onmessage({ data: "{}" });
  }
  expect(listener.onDrop).not.toHaveBeenCalled();
  vi.advanceTimersByTime(13_000);
  expect(sockets[0].close).toHaveBeenCalled();
  expect(sockets).toHaveLength(2);
});

test("it keeps trying, never more than three seconds apart, until it is stopped", () => {
  const stop = keepConnected("ws://table", listener);
  for (let tries = 1; tries <= 20; tries++) {
    expect(sockets).toHaveLength(tries);
    sockets.at(-1).onclose();
    const dropped = Date.now();
    vi.advanceTimersToNextTimer();
    expect(Date.now() - dropped).toBeLessThanOrEqual(3_000);
  }
  stop();
  vi.advanceTimersByTime(60_000);
  expect(sockets).toHaveLength(21);
});

test("a refusal is passed on, and the next try is at least ten seconds away", () => {
  keepConnected("ws://table", listener);
  sockets[0].onclose({ code: 4429, reason: "Too many." });
  expect(listener.onDrop).toHaveBeenCalledWith("Too many.");
  vi.advanceTimersByTime(9_999);
  expect(sockets).toHaveLength(1);
  vi.advanceTimersByTime(10_001);
  expect(sockets).toHaveLength(2);
});
