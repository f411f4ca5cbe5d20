import type { VNode } from "preact";
import { Code } from "../../board/Code.tsx";
import { boardText } from "../../board/messages/index.ts";
import { Proof, Result } from "../../board/Result.tsx";
import { type Duel, DuelEndReason, DuelOutcome } from "../../gen/bullscows/game/v1/duel_pb.ts";
import { t } from "../../i18n/index.ts";
import { CLASSIC } from "../../play/rules.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { duelText } from "./messages/index.ts";
import { playAgainLink } from "./setup.ts";

function explanation({ outcome, endReason }: Duel): string {
  const text = duelText().endings;
  const won = outcome === DuelOutcome.WON;
  if (outcome === DuelOutcome.CANCELLED) {
    return endReason === DuelEndReason.TIMED_OUT ? text.expired : text.calledOff;
  }
  switch (endReason) {
    case DuelEndReason.OUT_OF_MOVES:
      return text.outOfMoves;
    case DuelEndReason.RESIGNED:
      return won ? text.theyResigned : text.youResigned;
    case DuelEndReason.TIMED_OUT:
      return won ? text.theirTimeRanOut : text.yourTimeRanOut;
    default:
      if (outcome === DuelOutcome.DRAW) return text.bothSolved;
      return won ? text.youSolved : text.theySolved;
  }
}

export function DuelResult({ duel, commitment }: { duel: Duel; commitment: string }): VNode {
  const text = duelText();
  const { rules = CLASSIC, you, opponent } = duel;
  return (
    <Result title={text.outcomes[duel.outcome] ?? ""} celebrate={duel.outcome === DuelOutcome.WON}>
      <p>{explanation(duel)}</p>
      {opponent?.secret && (
        <div class="stack tight">
          <p class="muted small">{text.theirSecret}</p>
          <Code rules={rules} code={opponent.secret} size="large" />
        </div>
      )}
      <div class="actions">
        <LinkButton kind="primary" icon="swords" href={playAgainLink(duel)}>
          {boardText().playAgain}
        </LinkButton>
        <LinkButton href="/duels">{t().screens.yourDuels}</LinkButton>
      </div>
      {opponent?.secret && (
        <Proof
          commitment={commitment}
          salt={opponent.salt}
          secret={opponent.secret}
          moves={you?.moves ?? []}
        />
      )}
    </Result>
  );
}
