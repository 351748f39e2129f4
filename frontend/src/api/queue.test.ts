import { expect, test } from "vitest";
import { newQueue } from "./queue";

test("a quick task waits for a slow one, even if that fails", async () => {
  const [inTurn, done] = [newQueue(), [] as string[]];
  const slow = inTurn(async () => {
    await new Promise((resolve) => setTimeout(resolve, 5));
    done.push("slow");
    throw new Error("Refused.");
  });
  await inTurn(async () => done.push("quick"));
  await expect(slow).rejects.toThrow("Refused.");
  expect(done).toEqual(["slow", "quick"]);
});
