import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Puzzle } from "../../gen/bullscows/game/v1/puzzle_types_pb.ts";
import { dailyPath } from "../../play/daily.ts";
import { CLASSIC } from "../../play/rules.ts";
import { redirect } from "../../router.ts";
import { Loading } from "../../ui/Page.tsx";

/** Sends a daily puzzle's link on to that day's own screen. */
export function ToDaily({ puzzle }: { puzzle: Puzzle }): VNode {
  useLayoutEffect(() => redirect(dailyPath(puzzle.rules ?? CLASSIC, puzzle.dailyDate)), [puzzle]);
  return <Loading />;
}
