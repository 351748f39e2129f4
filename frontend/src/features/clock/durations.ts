import { plural, t } from "@lingui/core/macro";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** In the largest unit of which there are two. */
export function duration(seconds: number): string {
  const count = (unit: number) => Math.round(seconds / unit);
  if (seconds >= 2 * DAY) return plural({ days: count(DAY) }, { one: "# day", other: "# days" });
  if (seconds >= 2 * HOUR)
    return plural({ hours: count(HOUR) }, { one: "# hour", other: "# hours" });
  if (seconds >= 2 * MINUTE)
    return plural({ minutes: count(MINUTE) }, { one: "# minute", other: "# minutes" });
  return t`${{ seconds: count(1) }} s`;
}
