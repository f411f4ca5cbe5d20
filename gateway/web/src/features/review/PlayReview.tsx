import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { boardText } from "../../board/messages/index.ts";
import { formatNumber, formatPercent } from "../../i18n/format.ts";
import { Figures } from "../../ui/lists.tsx";
import { MoveReview } from "./MoveReview.tsx";
import { reviewText } from "./messages/index.ts";
import { ReviewChart } from "./ReviewChart.tsx";

interface PlayReviewProps extends ComponentProps<typeof MoveReview> {
  /** Goes under the figures. */
  children?: ComponentChildren;
}

/** How one player played a game or a duel: the figures, the chart, and then each move. */
export function PlayReview({ children, ...list }: PlayReviewProps): VNode {
  const text = reviewText();
  const analyses = list.moves.flatMap((move) => move.analysis ?? []);
  if (analyses.length === 0) return <p class="card muted">{boardText().noMoves}</p>;
  const mean = (name: "skill" | "luck"): string =>
    formatPercent(analyses.reduce((sum, analysis) => sum + analysis[name], 0) / analyses.length);
  return (
    <>
      <div class="card stack">
        <Figures
          items={[
            [boardText().moves, formatNumber(list.moves.length)],
            [text.skill, mean("skill")],
            [text.luck, mean("luck")],
          ]}
        />
        {children}
        <p class="muted small">{text.help}</p>
      </div>
      <ReviewChart analyses={analyses} />
      <MoveReview {...list} />
    </>
  );
}
