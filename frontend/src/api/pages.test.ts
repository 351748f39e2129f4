import { expect, test } from "vitest";
import { everyPage } from "./pages";

test("each page is asked for where the one before it ends", async () => {
  const pages = await everyPage(
    (before: number = 2) => Promise.resolve({ before: before ? before - 1 : null }),
    (page) => page.before,
  );
  expect(pages).toEqual([{ before: 1 }, { before: 0 }, { before: null }]);
});
