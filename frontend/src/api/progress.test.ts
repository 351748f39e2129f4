import { expect, test } from "vitest";
import { oldestProgress, readProgress } from "./progress";

function slowAnswer() {
  const { readable, writable } = new TransformStream<string, Uint8Array>({
    transform: (text, lines) => lines.enqueue(new TextEncoder().encode(text)),
  });
  const headers = { "Preference-Applied": "progress" };
  return [writable.getWriter(), readProgress(new Response(readable, { headers }))] as const;
}

test("progress is shown until the answer comes, however its lines are cut", async () => {
  const [server, answer] = slowAnswer();
  await server.write('{"doing":"importing","done":1,"of":4}\n{"status":4');
  await expect.poll(oldestProgress).toEqual({ doing: "importing", done: 1, of: 4 });
  await server.write('22,"body":{"code":"broken_export"}}\n');
  const response = await answer;
  expect([response?.status, await response?.json()]).toEqual([422, { code: "broken_export" }]);
  expect(oldestProgress()).toBeUndefined();
});

test("an answer that is cut short is a failure", async () => {
  const [server, answer] = slowAnswer();
  await server.write('{"doing":"waiting","done":0,"of":0}\n');
  await server.close();
  await expect(answer).rejects.toThrow("cut short");
  expect(oldestProgress()).toBeUndefined();
});
