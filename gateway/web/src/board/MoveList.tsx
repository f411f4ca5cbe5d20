import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Rules } from "../gen/bullscows/game/v1/rules_pb.ts";
import type { Clue } from "../play/code.ts";
import { lookOf } from "../play/notes.ts";
import type { Marks } from "../play/sheet.ts";
import { Code } from "./Code.tsx";
import { Herd } from "./Herd.tsx";
import "./moves.css";
import "./notes.css";
import "./table.css";

interface MoveListProps {
  label: string;
  rules: Rules;
  moves: Clue[];
  marks?: Marks;
  /** Something to say under the move at this index. */
  remark?(index: number): ComponentChildren;
}

export function MoveList({ label, rules, moves, marks, remark }: MoveListProps): VNode | null {
  // Only moves that are made after the list appears are animated.
  const known = useRef(moves.length);
  if (moves.length === 0) return null;
  return (
    <ol class="moves" aria-label={label}>
      {moves.map((move, index) => (
        <li key={index} class={index >= known.current ? "fresh" : undefined}>
          <div class="move">
            <span class="move-number" aria-hidden="true">
              {index + 1}
            </span>
            <Code
              rules={rules}
              code={move.guess}
              look={marks && ((symbol, position) => lookOf(marks, symbol, position))}
            />
            <Herd score={move} length={rules.length} />
          </div>
          {remark?.(index)}
        </li>
      ))}
    </ol>
  );
}

interface TableProps {
  /** The number of moves on show. When it grows, the newest is scrolled into view. */
  moveCount: number;
  /** The controls, or the result once `over`. It is beside the moves, or on a phone at one end. */
  side: ComponentChildren;
  over?: boolean;
  children: ComponentChildren;
}

/** The layout that every kind of game shares. */
export function Table({ moveCount, side, over, children }: TableProps): VNode {
  useEffect(() => {
    if (over) scrollTo(0, 0);
    else if (moveCount > 0) scrollTo(0, document.documentElement.scrollHeight);
  }, [moveCount, over]);
  return (
    <div class={over ? "table over" : "table"}>
      <div class="paper">{children}</div>
      <div class="side">{side}</div>
    </div>
  );
}
