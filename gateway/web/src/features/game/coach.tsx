// The help that only a practice game gives: the count of secrets, and warnings.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { api } from "../../api/clients.ts";
import { useResource } from "../../api/store.ts";
import { scoreText } from "../../board/Herd.tsx";
import { ruledOutBy } from "../../board/ruledOut.ts";
import { type Game, HintLevel } from "../../gen/bullscows/game/v1/game_pb.ts";
import type { Move } from "../../gen/bullscows/game/v1/rules_pb.ts";
import { score } from "../../play/code.ts";
import { readStored, writeStored } from "../../storage.ts";
import { Toggle } from "../../ui/forms.tsx";
import { announce } from "../../ui/Notices.tsx";
import { Problem } from "../../ui/Page.tsx";
import { gameText } from "./messages/index.ts";

const KEY = "bullscows.countHidden";
const counting = signal(!readStored(KEY));

function setCounting(on: boolean): void {
  counting.value = on;
  writeStored(KEY, on ? null : "yes");
}

function Count({ game: { id, moveCount } }: { game: Game }): VNode {
  const { data, failure } = useResource({
    key: `count ${id} ${moveCount}`,
    load: (signal) => api.game.getHint({ gameId: id, level: HintLevel.COUNT }, { signal }),
  });
  // The last position's answer stays in hand while this one's is on its way.
  const isCurrent = data?.game?.moveCount === moveCount;
  return (
    <div aria-live="polite">
      {isCurrent && <strong>{gameText().secretsLeft(data.remainingCount)}</strong>}
      <Problem failure={failure} />
    </div>
  );
}

export function SecretsLeft({ game }: { game: Game }): VNode {
  return (
    <div class="secret-count small">
      <Toggle label={gameText().practice.count} checked={counting.value} onChange={setCounting} />
      {counting.value && <Count game={game} />}
    </div>
  );
}

/** The first of `moves` that rules out a whole `guess`. */
function contradicted(moves: Move[], guess: string): Move | undefined {
  return moves.find((move) => {
    const { bulls, cows } = score(guess, move.guess);
    return bulls !== move.bulls || cows !== move.cows;
  });
}

/** The warning for a guess that is being entered. It is only advice: such a guess can be wise. */
export function useWarning({ practice }: Game, moves: Move[], draft: string[]): string | undefined {
  const guess = draft.join("");
  const isWhole = guess.length === moves[0]?.guess.length;
  const isNew = moves.every((move) => move.guess !== guess);
  const move = practice && isWhole && isNew ? contradicted(moves, guess) : undefined;
  const warning = move && gameText().practice.contradicts(move.number, scoreText(move));
  useEffect(() => void (warning && announce(warning)), [warning]);
  return warning;
}

/** The reason in full, under the latest move. A quick player never sees the warning before it. */
export function LateWarning({ moves }: { moves: Move[] }): VNode | null {
  const last = moves.at(-1);
  const move = last && contradicted(moves.slice(0, -1), last.guess);
  if (!move) return null;
  return (
    <p class="nudge board-remark small">
      {gameText().practice.couldNotWin(last.number)} {ruledOutBy(moves, move.number, last.guess)}
    </p>
  );
}
