import { i18n, type Messages } from "@lingui/core";

/** Each catalog is a script of its own, and a browser fetches only the one that it reads. */
const CATALOGS = import.meta.glob<Messages>("./*.po", { import: "messages" });
const LANGUAGES = Object.keys(CATALOGS).map((path) => path.slice("./".length, -".po".length));
const SOURCE = "en";
/** English with every letter accented, which shows up any words that missed the catalog. */
const PSEUDO = "en-XA";

const withoutRegion = (tag: string) => tag.split("-")[0]?.toLowerCase();

/** The first `wanted` tag that has a catalog: its own, its language's, or another region's. */
export function chooseLanguage(wanted: readonly string[], available: string[]) {
  // Chromium on Linux can say `en-US@posix`, which Intl refuses.
  for (const tag of wanted.map((each) => each.replace(/@.*/, ""))) {
    const language = withoutRegion(tag);
    const catalog =
      available.find((each) => each.toLowerCase() === tag.toLowerCase()) ??
      available.find((each) => each === language) ??
      available.find((each) => each !== PSEUDO && withoutRegion(each) === language);
    if (catalog) return { catalog, tag };
  }
  return { catalog: SOURCE, tag: SOURCE };
}

/** Once, before anything is drawn: `t` does not redraw, so another language takes a reload. */
export async function activateLanguage(wanted: readonly string[]) {
  const { catalog, tag } = chooseLanguage(wanted, LANGUAGES);
  const messages = (await CATALOGS[`./${catalog}.po`]?.()) ?? {};
  // The reader's own region gives the form of dates and numbers: en-GB reads the `en` catalog.
  i18n.loadAndActivate({ locale: catalog, locales: [tag], messages });
  document.documentElement.lang = catalog;
}
