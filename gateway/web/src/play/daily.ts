import type { Rules } from "../gen/bullscows/game/v1/rules_pb.ts";
import { LANGUAGE_NAMES } from "../i18n/index.ts";
import { CLASSIC, MASTERMIND, rulesQuery, wordRules } from "./rules.ts";

/** The rules that have a daily puzzle. */
export const DAILY_RULES: Rules[] = [
  CLASSIC,
  MASTERMIND,
  ...Object.keys(LANGUAGE_NAMES).map(wordRules),
];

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

/** The address of a day's puzzle, which is shortest for today's classic one. */
export function dailyPath(rules: Rules, date: string): string {
  const query = new URLSearchParams(
    rulesQuery(rules) === rulesQuery(CLASSIC) ? "" : rulesQuery(rules),
  );
  if (date !== localDate()) query.set("date", date);
  return query.size > 0 ? `/daily?${query}` : "/daily";
}
