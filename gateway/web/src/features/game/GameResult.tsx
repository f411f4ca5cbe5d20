import type { VNode } from "preact";
import { Code } from "../../board/Code.tsx";
import { boardText } from "../../board/messages/index.ts";
import { Proof, Result } from "../../board/Result.tsx";
import { type Game, GameState } from "../../gen/bullscows/game/v1/game_pb.ts";
import type { Move } from "../../gen/bullscows/game/v1/rules_pb.ts";
import { t } from "../../i18n/index.ts";
import { CLASSIC } from "../../play/rules.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { useAction } from "../../ui/hooks.ts";
import { Problem } from "../../ui/Page.tsx";
import { Share } from "../../ui/Share.tsx";
import { gameText } from "./messages/index.ts";
import { shareText } from "./shareText.ts";
import { startGame } from "./startGame.ts";

interface GameResultProps {
  game: Game;
  moves: Move[];
  commitment: string;
}

export function GameResult({ game, moves, commitment }: GameResultProps): VNode {
  const text = gameText();
  const action = useAction();
  const rules = game.rules ?? CLASSIC;
  const won = game.state === GameState.WON;
  const tally = won ? text.solvedIn(game.moveCount) : t().count.moves(game.moveCount);
  return (
    <Result title={text.endings[game.state] ?? ""} celebrate={won}>
      <div class="stack tight">
        <p class="muted small">{text.secretWas}</p>
        <Code rules={rules} code={game.secret} size="large" />
      </div>
      <p class="tally">
        {tally}
        {game.hintCount > 0 && ` · ${t().count.hints(game.hintCount)}`}
      </p>
      {game.dailyDate && <Share text={shareText(game, moves)} label={text.share} />}
      <div class="actions">
        {game.dailyDate && (
          <LinkButton href="/daily" icon="calendar">
            {text.seeStreak}
          </LinkButton>
        )}
        <Button
          kind={game.dailyDate ? "plain" : "primary"}
          icon="play"
          busy={action.busy}
          onPress={() => action.run((signal) => startGame(rules, signal))}
        >
          {game.dailyDate ? text.playRated : boardText().playAgain}
        </Button>
        {moves.length > 0 && (
          <LinkButton href={`/game/${game.id}/review`} icon="chart">
            {t().screens.review}
          </LinkButton>
        )}
      </div>
      <Problem failure={action.failure} />
      <Proof commitment={commitment} salt={game.salt} secret={game.secret} moves={moves} />
    </Result>
  );
}
