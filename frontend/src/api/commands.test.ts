import { afterEach, expect, test, vi } from "vitest";
import { Refused, unwrap } from "./client";
import { once } from "./commands";

afterEach(() => vi.useRealTimers());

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
  const sent = once(attempt);
  await vi.runAllTimersAsync();
  const key = await sent;
  expect(attempt.mock.calls).toEqual([[key], [key], [key]]);
});

test("a full disk is a refusal, and is told at once", async () => {
  const attempt = answering(507);
  await expect(once(attempt)).rejects.toBeInstanceOf(Refused);
  expect(attempt).toHaveBeenCalledOnce();
});
