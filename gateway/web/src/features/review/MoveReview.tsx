import type { ComponentChildren, VNode } from "preact";
import { Code } from "../../board/Code.tsx";
import { MoveList } from "../../board/MoveList.tsx";
import { ruledOutBy } from "../../board/ruledOut.ts";
import type { Move, MoveAnalysis, Rules } from "../../gen/bullscows/game/v1/rules_pb.ts";
import { formatNumber, formatPercent } from "../../i18n/format.ts";
import { Bar } from "../../ui/lists.tsx";
import { reviewText } from "./messages/index.ts";
import "./review.css";

interface AnalysisProps {
  rules: Rules;
  /** All of one player's moves. */
  moves: Move[];
  move: Move;
  analysis: MoveAnalysis;
}

/** Whether the guess could have won, and if not, what the player might have seen that says so. */
function Verdict({ rules, moves, move, analysis }: AnalysisProps): VNode {
  const text = reviewText();
  if (analysis.couldBeSecret) return <p class="muted">{text.possible}</p>;
  const byRules = rules.language ? text.rareWord : text.leadingZero;
  return (
    <p class="verdict">
      <strong>{text.impossible}</strong>{" "}
      {ruledOutBy(moves, analysis.contradictedMove, move.guess) ?? byRules}
    </p>
  );
}

function Analysis(props: AnalysisProps): VNode {
  const { rules, move, analysis } = props;
  const text = reviewText();
  const { bestGuess, expectedRemaining, bestExpectedRemaining, remainingSecrets } = analysis;
  // On a game's last move the best guess is one that can win, even if it leaves more secrets.
  const bestLeavesFewer = bestExpectedRemaining < expectedRemaining;
  const meter = (name: "skill" | "luck"): VNode => (
    <p class={`meter ${name}`}>
      <span>{text[name]}</span>
      <Bar share={analysis[name]} />
      <strong>{formatPercent(analysis[name])}</strong>
    </p>
  );
  return (
    <div class="analysis small">
      <Verdict {...props} />
      <div>
        <p>
          {text.candidates}{" "}
          <strong>
            {formatNumber(analysis.candidatesBefore)} → {formatNumber(analysis.candidatesAfter)}
          </strong>
        </p>
        {move.guess === bestGuess ? (
          <p>{text.yoursWasBest}</p>
        ) : (
          <p class="best">
            {text.best} <Code rules={rules} code={bestGuess} size="small" />
          </p>
        )}
      </div>
      <div>
        {meter("skill")}
        {meter("luck")}
      </div>
      <p class="muted">
        {text.leaves(formatNumber(expectedRemaining, 1))}{" "}
        {bestLeavesFewer && text.bestLeaves(formatNumber(bestExpectedRemaining, 1))}
      </p>
      {remainingSecrets.length > 0 && move.bulls < rules.length && (
        <p class="secrets-left">
          {text.stillPossible}
          {remainingSecrets.map((secret) => (
            <Code key={secret} rules={rules} code={secret} size="small" />
          ))}
        </p>
      )}
    </div>
  );
}

interface MoveReviewProps {
  label: string;
  rules: Rules;
  /** One player's moves, from a game or a duel. */
  moves: Move[];
  /** Something to offer under a move's analysis. */
  offer?(move: Move): ComponentChildren;
}

/** A list of moves, each with its analysis. */
export function MoveReview({ label, rules, moves, offer }: MoveReviewProps): VNode {
  function remark(index: number): ComponentChildren {
    const move = moves[index];
    return (
      <>
        {move?.analysis && (
          <Analysis rules={rules} moves={moves} move={move} analysis={move.analysis} />
        )}
        {move && offer?.(move)}
      </>
    );
  }
  return (
    <div class="paper">
      <MoveList label={label} rules={rules} moves={moves} remark={remark} />
    </div>
  );
}
