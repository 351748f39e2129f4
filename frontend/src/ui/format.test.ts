import { expect, test } from "vitest";
import { andList } from "./format";

test("a list is joined as the server joins one", () => {
  expect(andList(["Ana", "", "Bo", false, "Cy"])).toBe("Ana, Bo and Cy");
});
