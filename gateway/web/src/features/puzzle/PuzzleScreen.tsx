import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { user } from "../../api/session.ts";
import { useResource } from "../../api/store.ts";
import { type Puzzle, PuzzleState } from "../../gen/bullscows/game/v1/puzzle_types_pb.ts";
import { dailyPath } from "../../play/daily.ts";
import { CLASSIC } from "../../play/rules.ts";
import { shortCodeIn } from "../../play/shortCode.ts";
import { redirect } from "../../router.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Loading, PendingPage } from "../../ui/Page.tsx";
import { visitResource } from "./api.ts";
import { Landing } from "./Landing.tsx";

// A newcomer's first load has the landing alone.
const Results = lazy(async () => (await import("../results/Results.tsx")).Results);

function ToDaily({ puzzle }: { puzzle: Puzzle }): VNode {
  useLayoutEffect(() => redirect(dailyPath(puzzle.rules ?? CLASSIC, puzzle.dailyDate)), [puzzle]);
  return <Loading />;
}

/** Where a puzzle's link leads: to Play for a newcomer, and to the results for everybody else. */
export function PuzzleScreen({ link }: { link: string }): VNode {
  const answer = useResource(visitResource(shortCodeIn(link)));
  const visit = answer.data;
  if (!visit) return <PendingPage {...answer} />;
  const { puzzle, game } = visit;
  if (puzzle.dailyDate) return <ToDaily puzzle={puzzle} />;
  const hasResults = puzzle.own || game || puzzle.state === PuzzleState.CLOSED;
  if (user.value && hasResults) return <Results visit={visit} reload={answer.reload} />;
  return <Landing visit={visit} reload={answer.reload} />;
}
