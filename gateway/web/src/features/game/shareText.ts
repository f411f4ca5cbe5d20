import { type Game, GameState } from "../../gen/bullscows/game/v1/game_pb.ts";
import { siteName } from "../../i18n/index.ts";
import type { Score } from "../../play/code.ts";
import { gameText } from "./messages/index.ts";

/** A daily result to pass around: the scores without the guesses, which would spoil the secret. */
export function shareText(game: Game, moves: Score[]): string {
  const text = gameText();
  const length = game.rules?.length ?? 0;
  const result =
    game.state === GameState.WON ? text.solvedIn(moves.length) : text.states[game.state];
  const rows = moves.map(
    ({ bulls, cows }) =>
      "🐂".repeat(bulls) + "🐄".repeat(cows) + "⚪".repeat(length - bulls - cows),
  );
  return [`${siteName()} ${game.dailyDate}`, result, ...rows, `${location.origin}/daily`].join(
    "\n",
  );
}
