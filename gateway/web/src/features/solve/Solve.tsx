import { createClient } from "@connectrpc/connect";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { asPlayer } from "../../api/clients.ts";
import { Failure } from "../../api/failure.ts";
import { useResource } from "../../api/store.ts";
import { Code } from "../../board/Code.tsx";
import { Bull, Cow } from "../../board/Herd.tsx";
import { MoveList, Table } from "../../board/MoveList.tsx";
import { boardText } from "../../board/messages/index.ts";
import { Result } from "../../board/Result.tsx";
import { chosenRules, FoldedRulesForm } from "../../board/RulesForm.tsx";
import type { Rules } from "../../gen/bullscows/game/v1/rules_pb.ts";
import { SolverService, type SuggestResponse } from "../../gen/bullscows/game/v1/solver_pb.ts";
import { t } from "../../i18n/index.ts";
import type { Clue } from "../../play/code.ts";
import { rulesDetails } from "../../play/rules.ts";
import { spokenCode } from "../../play/variants.ts";
import { navigate, queryParam, url, withParam } from "../../router.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Choice, Form, numberOptions } from "../../ui/forms.tsx";
import { useAction } from "../../ui/hooks.ts";
import { announce } from "../../ui/Notices.tsx";
import { Page, Pending, PendingPage, Problem } from "../../ui/Page.tsx";
import { Contradiction } from "./Contradiction.tsx";
import { solveText } from "./messages/index.ts";
import "./solve.css";

const solverApi = createClient(SolverService, asPlayer);

// The clues are in the address, as `guess-bulls-cows` joined by `_`, so Back takes a score back.

function chosenClues(): Clue[] {
  return [...queryParam("clues").matchAll(/([^_-]+)-(\d)-(\d)/g)].map(
    ([, guess = "", bulls, cows]) => ({ guess, bulls: Number(bulls), cows: Number(cows) }),
  );
}

function goTo(clues: Clue[]): void {
  const text = clues.map(({ guess, bulls, cows }) => `${guess}-${bulls}-${cows}`).join("_");
  navigate(withParam("clues", text));
}

interface QuestionProps {
  rules: Rules;
  suggestion: SuggestResponse;
  onScore(clue: Clue): void;
}

function Question({ rules, suggestion, onScore }: QuestionProps): VNode {
  const text = solveText();
  const { guess, remainingCount, optimal } = suggestion;
  const action = useAction();
  const [given, setGiven] = useState({ guess, bulls: 0, cows: 0 });
  const clue = given.guess === guess ? given : { guess, bulls: 0, cows: 0 };
  const speech = `${text.myGuess} ${spokenCode(rules, guess)}`;
  useEffect(() => {
    announce(speech);
  }, [speech]);

  function answer(): void {
    if (clue.bulls + clue.cows > rules.length) {
      throw new Failure("SCORE_TOO_HIGH", { limit: String(rules.length) });
    }
    onScore(clue);
  }

  return (
    <div class="entry question">
      <Form action={action} onSubmit={answer}>
        <div class="stack tight centred">
          <h2>{text.myGuess}</h2>
          <Code key={guess} rules={rules} code={guess} size="large" />
          <p class="muted small">
            {text.remaining(remainingCount)} {optimal && text.optimal}
          </p>
        </div>
        {(["bulls", "cows"] as const).map((kind) => (
          <Choice
            key={kind}
            label={
              <>
                {kind === "bulls" ? <Bull /> : <Cow />} {text[kind]}
              </>
            }
            value={clue[kind]}
            options={numberOptions(0, rules.length)}
            onChange={(count) => setGiven({ ...clue, [kind]: count })}
          />
        ))}
        <Problem failure={action.failure} />
        <Button kind="primary">{text.answer}</Button>
      </Form>
    </div>
  );
}

export function Solve(): VNode {
  const text = solveText();
  const rules = chosenRules();
  const chosen = chosenClues();
  const reply = useResource({
    key: `solve ${url.value.search}`,
    async load(signal) {
      const suggestion = await solverApi.suggest({ rules, clues: chosen }, { signal });
      return { rules, clues: chosen, suggestion };
    },
  });
  // Until the next guess comes, the last one stays with the clues and rules that it answers.
  const clues = reply.data?.clues ?? chosen;
  const last = clues.at(-1);
  const found = reply.data && last?.bulls === rules.length ? last : undefined;
  const contradicted = reply.failure?.reason === "INCONSISTENT_CLUES";

  function side(): VNode {
    if (contradicted) {
      const noticedAt = Number(reply.failure?.metadata.clue ?? clues.length);
      return <Contradiction rules={rules} clues={clues} noticedAt={noticedAt} onCorrect={goTo} />;
    }
    if (!reply.data) return <Pending {...reply} />;
    if (!found) return <Question {...reply.data} onScore={(clue) => goTo([...clues, clue])} />;
    return (
      <Result title={text.found(clues.length)} celebrate>
        <Code rules={rules} code={found.guess} size="large" />
        <LinkButton kind="primary" icon="play" href={withParam("clues", "")}>
          {boardText().playAgain}
        </LinkButton>
      </Result>
    );
  }

  if (reply.failure?.reason === "SOLVER_DISABLED") return <PendingPage {...reply} />;
  const undo = (
    <Button kind="quiet" icon="erase" onPress={() => goTo(clues.slice(0, -1))}>
      <span class="caption">{text.undo}</span>
    </Button>
  );
  return (
    <Page title={t().screens.solve} tools={last && undo}>
      <Table moveCount={clues.length} side={side()} over={Boolean(found) || contradicted}>
        <MoveList label={boardText().moves} rules={rules} moves={clues} />
        {!last && (
          <div class="stack inset">
            <p>{text.intro(rulesDetails(rules))}</p>
            <FoldedRulesForm withoutMoveLimit />
          </div>
        )}
      </Table>
    </Page>
  );
}
