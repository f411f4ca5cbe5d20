import { Failure } from "../api/failure.ts";
import type { Rules } from "../gen/bullscows/game/v1/rules_pb.ts";
import { barsLeadingZero } from "./rules.ts";

export interface Score {
  bulls: number;
  cows: number;
}

export interface Clue extends Score {
  guess: string;
}

/** A code being entered: one symbol for each position, or "" where there is none yet. */
export type Draft = string[];

/** Splits typed or pasted text into symbols, as leniently as the server does. */
export function readSymbols(text: string): string[] {
  const upper = text.normalize("NFKC").toUpperCase().replaceAll("Ё", "Е");
  return [...upper.replace(/[\s,\p{Pd}]/gu, "")];
}

export function repeatedSymbols(rules: Rules, draft: Draft): string[] {
  if (rules.allowRepeats) return [];
  return draft.filter((symbol, index) => symbol && draft.indexOf(symbol) !== index);
}

/** The code in a draft. It throws the refusal if the rules do not allow it as a guess. */
export function checkedGuess(rules: Rules, draft: Draft): string {
  for (let index = 0; index < rules.length; index++) {
    if (!draft[index]) throw new Failure("UNFILLED_POSITION", { position: String(index + 1) });
  }
  const [symbol] = repeatedSymbols(rules, draft);
  if (symbol) throw new Failure("REPEATED_SYMBOL", { symbol });
  return draft.join("");
}

export function checkedSecret(rules: Rules, draft: Draft): string {
  const code = checkedGuess(rules, draft);
  if (barsLeadingZero(rules) && code.startsWith("0")) throw new Failure("LEADING_ZERO");
  return code;
}

/** Scores a guess. The app uses it to check the server's scores, and a player's own. */
export function score(secret: string, guess: string): Score {
  const unmatched = [...secret];
  const bulls = [...guess].filter((symbol, index) => symbol === unmatched[index]).length;
  let shared = 0;
  for (const symbol of guess) {
    const index = unmatched.indexOf(symbol);
    if (index < 0) continue;
    unmatched.splice(index, 1);
    shared++;
  }
  return { bulls, cows: shared - bulls };
}

export function fits(secret: string, clue: Clue): boolean {
  const { bulls, cows } = score(secret, clue.guess);
  return bulls === clue.bulls && cows === clue.cows;
}
