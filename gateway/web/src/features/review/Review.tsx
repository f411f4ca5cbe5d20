import type { VNode } from "preact";
import { api } from "../../api/clients.ts";
import { useResource } from "../../api/store.ts";
import { Code } from "../../board/Code.tsx";
import { MoveList } from "../../board/MoveList.tsx";
import { boardText } from "../../board/messages/index.ts";
import type { Move, Rules } from "../../gen/bullscows/game/v1/rules_pb.ts";
import { formatNumber, formatPercent } from "../../i18n/format.ts";
import { t } from "../../i18n/index.ts";
import { CLASSIC, rulesLabel } from "../../play/rules.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Bar, Figures } from "../../ui/lists.tsx";
import { Page, PendingPage } from "../../ui/Page.tsx";
import { positionResource } from "../game/position.ts";
import { reviewText } from "./messages/index.ts";
import { ReviewChart } from "./ReviewChart.tsx";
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

export function Review({ id }: { id: string }): VNode {
  const text = reviewText();
  const position = useResource(positionResource(id));
  const review = useResource({
    key: `review ${id}`,
    load: (signal) => api.game.reviewGame({ gameId: id }, { signal }),
  });
  if (!position.data) return <PendingPage {...position} />;
  if (!review.data) return <PendingPage {...review} />;
  const { moves } = review.data;
  const rules = position.data.game.rules ?? CLASSIC;
  const analyses = moves.flatMap((move) => move.analysis ?? []);
  const mean = (name: "skill" | "luck"): string =>
    formatPercent(analyses.reduce((sum, analysis) => sum + analysis[name], 0) / analyses.length);
  return (
    <Page title={t().screens.review} subtitle={rulesLabel(rules)} narrow>
      {analyses.length === 0 ? (
        <p class="card muted">{boardText().noMoves}</p>
      ) : (
        <>
          <div class="card stack">
            <Figures
              items={[
                [boardText().moves, formatNumber(moves.length)],
                [text.skill, mean("skill")],
                [text.luck, mean("luck")],
              ]}
            />
            <p class="muted small">{text.help}</p>
          </div>
          <ReviewChart analyses={analyses} />
          <div class="paper">
            <MoveList
              label={boardText().moves}
              rules={rules}
              moves={moves}
              remark={(index) => moves[index] && <Analysis rules={rules} move={moves[index]} />}
            />
          </div>
        </>
      )}
      <LinkButton href={`/game/${id}`}>{text.back}</LinkButton>
    </Page>
  );
}
