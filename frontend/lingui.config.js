import { readdirSync } from "node:fs";
import { URL } from "node:url";
import { formatter } from "@lingui/format-po";

const pseudoLocale = "en-XA";

export default {
  // The pseudo-language is made from the English at each build, so its file stays empty.
  locales: readdirSync(new URL("src/locales", import.meta.url))
    .flatMap((name) => /^(.+)\.po$/.exec(name)?.[1] ?? [])
    .filter((locale) => locale !== pseudoLocale),
  sourceLocale: "en",
  pseudoLocale,
  fallbackLocales: { default: "en" },
  catalogs: [{ path: "<rootDir>/src/locales/{locale}", include: ["<rootDir>/src"] }],
  // Moving or editing code then changes a catalog only where the words change.
  format: formatter({ origins: false }),
  orderBy: "message",
};
