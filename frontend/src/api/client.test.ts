import { QueryObserver } from "@tanstack/react-query";
import { expect, test } from "vitest";
import { queries, reread } from "./client";

test("a change that is made while a list first loads is shown", async () => {
  const stored: string[] = [];
  const queryFn = () => {
    const found = [...stored];
    return new Promise((answer) => setTimeout(answer, 5, found));
  };
  const stop = new QueryObserver(queries, { queryKey: ["links"], queryFn }).subscribe(() => {});
  stored.push("new");
  await reread("links");
  expect(queries.getQueryData(["links"])).toEqual(["new"]);
  stop();
});
