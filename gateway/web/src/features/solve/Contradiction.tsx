import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Code } from "../../board/Code.tsx";
import { CodeEntry } from "../../board/CodeEntry.tsx";
import { scoreText } from "../../board/Herd.tsx";
import { boardText } from "../../board/messages/index.ts";
import { Result } from "../../board/Result.tsx";
import { Alphabet, type Rules } from "../../gen/bullscows/game/v1/rules_pb.ts";
import { type Clue, checkedSecret, type Draft, fits, score } from "../../play/code.ts";
import { Button } from "../../ui/Button.tsx";
import { useAction } from "../../ui/hooks.ts";
import { solveText } from "./messages/index.ts";

interface ContradictionProps {
  rules: Rules;
  clues: Clue[];
  /** The number of the clue that ruled out the last secret. The slip may be an earlier one. */
  noticedAt: number;
  onCorrect(clues: Clue[]): void;
}

/** Asks for the player's secret, and shows which of their scores were not true to it. */
export function Contradiction({ rules, clues, noticedAt, onCorrect }: ContradictionProps): VNode {
  const text = solveText();
  const action = useAction();
  const [draft, setDraft] = useState<Draft>([]);
  const [secret, setSecret] = useState("");
  const check = (): Promise<void> => action.run(() => setSecret(checkedSecret(rules, draft)));

  if (!secret) {
    // True scores can rule out every word, if the player's word is not on the list.
    const title = rules.alphabet === Alphabet.WORDS ? text.noWordFits : text.contradiction;
    return (
      <Result key="ask" title={title}>
        <p>{text.tellMe(noticedAt)}</p>
        <CodeEntry
          label={boardText().yourSecret}
          rules={rules}
          draft={draft}
          onChange={setDraft}
          onSubmit={check}
          action={action}
        >
          <Button kind="primary" onPress={check}>
            {text.check}
          </Button>
        </CodeEntry>
      </Result>
    );
  }

  const corrected = clues.map(({ guess }) => ({ guess, ...score(secret, guess) }));
  const slips = clues.filter((clue) => !fits(secret, clue));
  // Any guesses after the one that was in fact right were never needed.
  const needed = corrected.findIndex(({ guess }) => guess === secret) + 1 || clues.length;
  return (
    <Result key="tell" title={slips.length > 0 ? text.slipFound : text.noSlip}>
      <Code rules={rules} code={secret} size="large" />
      {slips.map((clue) => (
        <p key={clue.guess} class="slip">
          <Code rules={rules} code={clue.guess} size="small" />
          {text.slip(
            clues.indexOf(clue) + 1,
            scoreText(clue),
            scoreText(score(secret, clue.guess)),
          )}
        </p>
      ))}
      {slips.length > 0 ? (
        <Button kind="primary" onPress={() => onCorrect(corrected.slice(0, needed))}>
          {text.correct}
        </Button>
      ) : (
        <>
          <p>{text.unknownSecret}</p>
          <Button kind="primary" onPress={() => onCorrect([])}>
            {boardText().playAgain}
          </Button>
        </>
      )}
    </Result>
  );
}
