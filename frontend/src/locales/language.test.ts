import { expect, test } from "vitest";
import { chooseLanguage } from "./language";

test.each([
  [["pt-BR", "en"], "pt-BR"],
  [["pt-PT", "en"], "pt-BR"],
  [["de", "pt"], "pt-BR"],
  [["en-GB", "pt-BR"], "en"],
  [["de"], "en"],
  [[], "en"],
  [["en-XA"], "en-XA"],
])("a browser that wants %j reads %s", (wanted, catalog) => {
  expect(chooseLanguage(wanted, ["en-XA", "en", "pt-BR"]).catalog).toBe(catalog);
});

test("dates follow the reader's region, in a tag that Intl takes", () => {
  expect(chooseLanguage(["en-GB@posix"], ["en"])).toEqual({ catalog: "en", tag: "en-GB" });
});
