// The choices for a new duel are kept in the address, so "Play again" and a reload keep them.
import { ComputerLevel, type Duel } from "../../gen/bullscows/game/v1/duel_pb.ts";
import { CLASSIC, rulesQuery } from "../../play/rules.ts";
import { queryParam } from "../../router.ts";

export const LEVELS = [ComputerLevel.EASY, ComputerLevel.MEDIUM, ComputerLevel.BEST];
export const DAY_SECONDS = 86_400;
export const WEEK_SECONDS = 7 * DAY_SECONDS;
const SHORTEST_TURN_SECONDS = 10;

export function chosenLevel(): ComputerLevel {
  return LEVELS.find((level) => level === Number(queryParam("level"))) ?? ComputerLevel.MEDIUM;
}

export function chosenTurnSeconds(): number {
  const seconds = Math.round(Number(queryParam("turn")));
  return seconds >= SHORTEST_TURN_SECONDS && seconds <= WEEK_SECONDS ? seconds : DAY_SECONDS;
}

/** The address of the form for another duel like this one. */
export function playAgainLink({ rules = CLASSIC, computerLevel, turnTimeout }: Duel): string {
  const opponent = computerLevel
    ? `opponent=computer&level=${computerLevel}`
    : `turn=${turnTimeout?.seconds ?? DAY_SECONDS}`;
  return `/duels/new?${rulesQuery(rules)}&${opponent}`;
}
