/**
 * Two things in what users write would change the text around it. A direction override turns the
 * 12 after a name into 21, and Lingui reads a typed `\u202e` or `\x41` as the character it spells.
 *
 * Both are disarmed as text comes from the server, by invisible marks that do nothing. Commands name
 * beasts, items and spells by their exact text, so the marks are taken back out of what is sent.
 */

const OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069";
/** The last variation selectors, which no script uses. */
const STAND_INS = [
  ..."\u{e01e7}\u{e01e8}\u{e01e9}\u{e01ea}\u{e01eb}\u{e01ec}\u{e01ed}\u{e01ee}\u{e01ef}",
];
const NO_ESCAPE = "\u{e01e6}";

function mapText<T>(value: T, change: (text: string) => string): T {
  if (typeof value === "string") return change(value) as T;
  if (Array.isArray(value)) return value.map((each) => mapText(each, change)) as T;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, each]) => [change(key), mapText(each, change)]);
  return Object.fromEntries(entries) as T;
}

export const fromServer = <T>(json: T): T =>
  mapText(json, (text) =>
    text.replace(
      /[\u202a-\u202e\u2066-\u2069]|\\(?=[ux][\da-f]{2})/gi,
      (found) => STAND_INS[OVERRIDES.indexOf(found)] ?? found + NO_ESCAPE,
    ),
  );

export const toServer = <T>(json: T): T =>
  mapText(json, (text) =>
    text.replace(/[\u{e01e6}-\u{e01ef}]/gu, (mark) => OVERRIDES[STAND_INS.indexOf(mark)] ?? ""),
  );
