import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Rules } from "../../gen/bullscows/game/v1/rules_pb.ts";
import type { Score } from "../../play/code.ts";
import { alphabetName } from "../../play/rules.ts";
import { readStored, writeStored } from "../../storage.ts";
import { gameText } from "./messages/index.ts";

const KEY = "bullscows.scoreExplained";

/** Explains the first score that this browser shows, until a second one joins it. */
export function FirstScore({ rules, moves }: { rules: Rules; moves: Score[] }): VNode | null {
  const [first, second] = moves;
  useEffect(() => second && writeStored(KEY, "yes"), [second]);
  if (!first || second || readStored(KEY)) return null;
  return (
    <p class="nudge board-remark small">
      {gameText().firstScore(alphabetName(rules), first.bulls, first.cows)}
    </p>
  );
}
