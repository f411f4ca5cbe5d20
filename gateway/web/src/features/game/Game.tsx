import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/clients.ts";
import { Failure, required } from "../../api/failure.ts";
import { refresh, useResource } from "../../api/store.ts";
import { Code } from "../../board/Code.tsx";
import { GuessEntry } from "../../board/GuessEntry.tsx";
import { Bull, Cow } from "../../board/Herd.tsx";
import { MoveList, Table } from "../../board/MoveList.tsx";
import { boardText } from "../../board/messages/index.ts";
import { type Game, GameState } from "../../gen/bullscows/game/v1/game_pb.ts";
import type { Move, Rules } from "../../gen/bullscows/game/v1/rules_pb.ts";
import { barsLeadingZero, CLASSIC } from "../../play/rules.ts";
import { changeSheet, useSheet } from "../../play/sheet.ts";
import { spokenCode } from "../../play/variants.ts";
import { Button } from "../../ui/Button.tsx";
import { confirm } from "../../ui/Confirm.tsx";
import { useAction } from "../../ui/hooks.ts";
import { announce } from "../../ui/Notices.tsx";
import { Page, PendingPage, Problem } from "../../ui/Page.tsx";
import { gameHeading, giveUpQuestion, isAttempt, withoutSpoiler } from "./attempts.ts";
import { GameResult } from "./GameResult.tsx";
import { gameText } from "./messages/index.ts";
import type { Position } from "./position.ts";
import { positionResource, storeGame } from "./position.ts";
import "./game.css";

function EmptyBoard({ rules }: { rules: Rules }): VNode {
  const text = gameText();
  return (
    <div class="blank">
      <span aria-hidden="true">
        <Code rules={rules} code={"?".repeat(rules.length)} size="large" />
      </span>
      <p>{barsLeadingZero(rules) ? text.firstMoveNoZero : text.firstMove}</p>
      <p class="muted small">
        <Bull /> {text.bullShort}
      </p>
      <p class="muted small">
        <Cow /> {text.cowShort}
      </p>
    </div>
  );
}

function Board({ game, moves }: Position): VNode {
  const text = gameText();
  const rules = game.rules ?? CLASSIC;
  const active = game.state === GameState.ACTIVE;
  const sheet = useSheet(game.id, game.commitment, active);
  const tool = useAction();
  const [hint, setHint] = useState<{ afterMoves: number; remaining: number }>();
  const gameId = game.id;

  /** Stores a call's reply. If the game has ended in another tab or device, it fetches the end. */
  async function change<Reply extends { game?: Game; move?: Move }>(
    call: Promise<Reply>,
  ): Promise<Reply> {
    try {
      const reply = await call;
      storeGame(reply);
      return reply;
    } catch (error) {
      if (Failure.from(error).reason === "GAME_OVER") refresh(positionResource(gameId));
      throw error;
    }
  }

  async function send(guess: string, signal: AbortSignal): Promise<Move> {
    return required((await change(api.game.submitGuess({ gameId, guess }, { signal }))).move);
  }

  async function takeHint(signal: AbortSignal): Promise<void> {
    const reply = await change(api.game.getHint({ gameId }, { signal }));
    changeSheet(gameId, { draft: [...reply.guess] });
    setHint({ afterMoves: reply.game?.moveCount ?? 0, remaining: reply.remainingCount });
    announce(`${spokenCode(rules, reply.guess)}. ${text.hinted(reply.remainingCount)}`);
    // Enter should now play the hint, not ask for it again.
    document.querySelector<HTMLElement>(".entry")?.focus({ preventScroll: true });
  }

  async function giveUp(signal: AbortSignal): Promise<void> {
    if (!(await confirm(giveUpQuestion(game)))) return;
    await change(api.game.giveUp({ gameId }, { signal }));
  }

  function message(): string | undefined {
    if (hint?.afterMoves === moves.length) return text.hinted(hint.remaining);
    return rules.maxMoves > 0 ? text.movesLeft(rules.maxMoves - moves.length) : undefined;
  }

  const tools = (
    <>
      {!isAttempt(game) && (
        <Button kind="quiet" icon="bulb" busy={tool.busy} onPress={() => tool.run(takeHint)}>
          <span class="caption">{text.hint}</span>
        </Button>
      )}
      <Button kind="quiet" icon="flag" onPress={() => tool.run(giveUp)}>
        <span class="caption">{text.giveUp}</span>
      </Button>
    </>
  );
  const side = active ? (
    <GuessEntry rules={rules} sheet={sheet} moves={moves} send={send} message={message()} />
  ) : (
    <GameResult game={game} moves={moves} commitment={sheet.commitment} />
  );
  return (
    <Page {...gameHeading(game)} tools={active && tools}>
      {active && <Problem failure={tool.failure} />}
      <Table moveCount={moves.length} side={side} over={!active}>
        <MoveList
          label={boardText().moves}
          rules={rules}
          moves={withoutSpoiler(game, moves)}
          marks={active ? sheet.marks : {}}
        />
        {moves.length === 0 &&
          (active ? (
            <EmptyBoard rules={rules} />
          ) : (
            <p class="blank muted">{boardText().noMoves}</p>
          ))}
      </Table>
    </Page>
  );
}

export function GameScreen({ id }: { id: string }): VNode {
  const answer = useResource(positionResource(id));
  return answer.data ? <Board {...answer.data} /> : <PendingPage {...answer} />;
}
