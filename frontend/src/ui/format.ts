import { i18n } from "@lingui/core";

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions) =>
  i18n.number(value, options);

const places = (digits: number) => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

export const decimal = (value: number, digits = 1) => formatNumber(value, places(digits));

export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

export const roundedPercent = (share: number, decimals = 0) =>
  formatNumber(share, { style: "percent", ...places(decimals) });

/** Only what is certain, or impossible, reads as 100% or 0%. */
export function percent(chance: number, decimals = 1): string {
  const least = 10 ** -(decimals + 2);
  if (chance > 0 && chance < least) return `<${roundedPercent(least, decimals)}`;
  if (chance < 1 && chance > 1 - least) return `>${roundedPercent(1 - least, decimals)}`;
  return roundedPercent(chance, decimals);
}

/** A date in figures is in the order that the reader is used to, whatever the page's language. */
export const shortDate = (time: string) => new Date(time).toLocaleDateString();

export const mediumDate = (time: string) =>
  new Date(time).toLocaleDateString(i18n.locales ?? i18n.locale, { dateStyle: "medium" });

export const dateAndTime = (time: string) => new Date(time).toLocaleString();

type Item = string | false | 0 | null | undefined;

const present = (items: Item[]) =>
  items.filter((each) => typeof each === "string" && each !== "") as string[];

/** "a, b, c", without the items that are empty. */
export const commaList = (items: Item[]) => present(items).join(", ");

/** As the server's, whose English is international: it has no comma before the "and". */
const listFormat = () => new Intl.ListFormat(i18n.locale === "en" ? "en-001" : i18n.locale);

export const andList = (items: Item[]) => listFormat().format(present(items));

/** So that each item can be drawn by itself. */
export const andListParts = (items: Item[]) => listFormat().formatToParts(present(items));

export const capitalized = (text: string) =>
  text.replace(/^./u, (first) => first.toLocaleUpperCase(i18n.locale));
