import type { ComponentChildren, VNode } from "preact";
import { formatNumber } from "../i18n/format.ts";
import { Bar } from "../ui/lists.tsx";
import { boardText } from "./messages/index.ts";
import "./chart.css";

/** Longer wins share the chart's last bar. */
const LONGEST_CHARTED = 12;
const FEWEST_BARS = 7;

interface WinsChartProps {
  winsByMoves: Record<number, number>;
  /** The length of the player's own win, whose bar stands out. */
  ownMoves?: number;
  /** Figures to show above the chart. */
  children?: ComponentChildren;
}

export function WinsChart({ winsByMoves, ownMoves = 0, children }: WinsChartProps): VNode {
  const text = boardText();
  const bars: number[] = Array(FEWEST_BARS).fill(0);
  for (const [moves, wins] of Object.entries(winsByMoves)) {
    const index = Math.min(Number(moves), LONGEST_CHARTED) - 1;
    while (bars.length <= index) bars.push(0);
    bars[index] = (bars[index] ?? 0) + wins;
  }
  const most = Math.max(...bars, 1);
  return (
    <section class="card stack tight">
      {children}
      <h2 id="wins-chart">{text.winsChart}</h2>
      <table class="histogram" aria-labelledby="wins-chart">
        <thead>
          <tr>
            <th scope="col">{text.movesColumn}</th>
            <th scope="col">{text.winsColumn}</th>
          </tr>
        </thead>
        <tbody>
          {bars.map((wins, index) => (
            <tr key={index} aria-current={index + 1 === Math.min(ownMoves, LONGEST_CHARTED)}>
              <th scope="row">{index + 1 === LONGEST_CHARTED ? `${index + 1}+` : index + 1}</th>
              <td>
                <Bar share={wins / most} />
                <span>{formatNumber(wins)}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
