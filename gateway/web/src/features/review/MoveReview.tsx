import type { VNode } from "preact";
import { Code } from "../../board/Code.tsx";
import { MoveList } from "../../board/MoveList.tsx";
import type { Move, Rules } from "../../gen/bullscows/game/v1/rules_pb.ts";
import { formatNumber, formatPercent } from "../../i18n/format.ts";
import { Bar } from "../../ui/lists.tsx";
import { reviewText } from "./messages/index.ts";
import "./review.css";

function Analysis({
  rules,
  move: { guess, analysis },
}: {
  rules: Rules;
  move: Move;
}): VNode | null {
  if (!analysis) return null;
  const text = reviewText();
  const { bestGuess, expectedRemaining, bestExpectedRemaining } = analysis;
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
      <div>
        <p>
          {text.candidates}{" "}
          <strong>
            {formatNumber(analysis.candidatesBefore)} → {formatNumber(analysis.candidatesAfter)}
          </strong>
        </p>
        <p class="muted">{analysis.couldBeSecret ? text.possible : text.impossible}</p>
        {guess === bestGuess ? (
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
        <p class="muted">
          {text.leaves(formatNumber(expectedRemaining, 1))}{" "}
          {bestLeavesFewer && text.bestLeaves(formatNumber(bestExpectedRemaining, 1))}
        </p>
      </div>
    </div>
  );
}

interface MoveReviewProps {
  label: string;
  rules: Rules;
  /** One player's moves, from a game or a duel. */
  moves: Move[];
}

/** A list of moves, each with its analysis. */
export function MoveReview({ label, rules, moves }: MoveReviewProps): VNode {
  return (
    <div class="paper">
      <MoveList
        label={label}
        rules={rules}
        moves={moves}
        remark={(index) => moves[index] && <Analysis rules={rules} move={moves[index]} />}
      />
    </div>
  );
}
