import type { VNode } from "preact";
import { Code } from "../../board/Code.tsx";
import { Proof, Result } from "../../board/Result.tsx";
import {
  type Duel,
  DuelEndReason,
  DuelOutcome,
  type DuelSide,
} from "../../gen/bullscows/game/v1/duel_pb.ts";
import { formatNumber } from "../../i18n/format.ts";
import { t } from "../../i18n/index.ts";
import { CLASSIC } from "../../play/rules.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { duelText } from "./messages/index.ts";
import { HeadToHead, Rematch } from "./Rematch.tsx";
import { newDuelLink } from "./setup.ts";

function explanation({ outcome, endReason, youAreInvited }: Duel): string {
  const text = duelText().endings;
  const won = outcome === DuelOutcome.WON;
  if (outcome === DuelOutcome.CANCELLED) {
    if (endReason === DuelEndReason.DECLINED) {
      return youAreInvited ? text.youDeclined : text.theyDeclined;
    }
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

function RatingChange({ side: { rating, ratingChange } }: { side: DuelSide }): VNode {
  // The change is that between the rounded ratings, so that the figures add up.
  const after = Math.round(rating + ratingChange);
  const change = after - Math.round(rating);
  return (
    <p>
      <a href="/duels/ratings">{duelText().ratings.yours}</a>:{" "}
      <strong>{formatNumber(after)}</strong>{" "}
      <span class={change > 0 ? "badge good" : "badge"}>
        {(change < 0 ? "−" : "+") + formatNumber(Math.abs(change))}
      </span>
    </p>
  );
}

export function DuelResult({ duel, commitment }: { duel: Duel; commitment: string }): VNode {
  const text = duelText();
  const { rules = CLASSIC, you, opponent } = duel;
  const wasPlayed = Boolean(opponent?.secret);
  const hasRival = wasPlayed && Boolean(opponent?.userId);
  const wasRated = duel.rated && duel.outcome !== DuelOutcome.CANCELLED;
  return (
    <Result title={text.outcomes[duel.outcome] ?? ""} celebrate={duel.outcome === DuelOutcome.WON}>
      <p>{explanation(duel)}</p>
      {opponent?.secret && (
        <div class="stack tight">
          <p class="muted small">{text.theirSecret}</p>
          <Code rules={rules} code={opponent.secret} size="large" />
        </div>
      )}
      {wasRated && you && <RatingChange side={you} />}
      {hasRival && <HeadToHead duel={duel} />}
      {(hasRival || duel.computerLevel > 0) && <Rematch duel={duel} />}
      <div class="actions">
        {Boolean(you?.moves.length || opponent?.moves.length) && (
          <LinkButton icon="chart" href={`/duel/${duel.id}/review`}>
            {text.review}
          </LinkButton>
        )}
        <LinkButton kind={wasPlayed ? "plain" : "primary"} href={newDuelLink(duel)}>
          {text.newTitle}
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
