export const TIME_UNITS = { minutes: 60, hours: 3600, days: 86_400 };

export function duration(seconds: number): string {
  const [unit, size] = Object.entries(TIME_UNITS).findLast(([, size]) => seconds >= 2 * size) ?? [
    "s",
    1,
  ];
  return `${Math.round(seconds / size)} ${unit}`;
}
