import { afterEach, expect, test, vi } from "vitest";
import { Refused, unwrap } from "./client";
import { fetchPatiently, withRetries } from "./commands";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function answering(...statuses: number[]) {
  return vi.fn((key: string) => {
    const status = statuses.shift() ?? 200;
    const error = { title: "", status, code: "some_code", detail: "Not now.", field: null };
    return unwrap(Promise.resolve({ data: key, error, response: new Response(null, { status }) }));
  });
}

test("a command is sent again, with its key, while the database is away", async () => {
  vi.useFakeTimers();
  const attempt = answering(503, 503);
  const sent = withRetries(attempt);
  await vi.runAllTimersAsync();
  const key = await sent;
  expect(attempt.mock.calls).toEqual([[key], [key], [key]]);
});

test("a full disk is a refusal, and is told at once", async () => {
  const attempt = answering(507);
  await expect(withRetries(attempt)).rejects.toBeInstanceOf(Refused);
  expect(attempt).toHaveBeenCalledOnce();
});

test("a slow command is given up only after ten seconds with no progress", async () => {
  vi.useFakeTimers();
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const sent = vi.spyOn(globalThis, "fetch").mockResolvedValue(new Response(readable));
  void (await fetchPatiently(new Request("http://table"))).text();
  const [server, signal] = [writable.getWriter(), sent.mock.lastCall?.[1]?.signal];
  for (let line = 0; line < 3; line++) {
    await server.write(new Uint8Array(1));
    await vi.advanceTimersByTimeAsync(9_000);
  }
  expect(signal?.aborted).toBe(false);
  await vi.advanceTimersByTimeAsync(1_000);
  expect(signal?.aborted).toBe(true);
});
