/** The start of a day on the player's own calendar, which a clock change does not shift. */
export function localMidnight(daysFromToday: number): Date {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + daysFromToday);
}

/** A date on the player's own calendar, as `YYYY-MM-DD`. */
export function localDate(daysFromToday = 0): string {
  const day = localMidnight(daysFromToday);
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}
