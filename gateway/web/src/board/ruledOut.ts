import { type Clue, score } from "../play/code.ts";
import { scoreText } from "./Herd.tsx";
import { boardText } from "./messages/index.ts";

/** Says why the move with this number rules `guess` out as the secret. */
export function ruledOutBy(moves: Clue[], number: number, guess: string): string | undefined {
  const move = moves[number - 1];
  return move && boardText().ruledOut(number, scoreText(move), scoreText(score(guess, move.guess)));
}
