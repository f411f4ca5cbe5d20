import type { VNode } from "preact";
import { Code } from "../../board/Code.tsx";
import { Bull, Cow, Herd } from "../../board/Herd.tsx";
import { Alphabet, type Rules } from "../../gen/bullscows/game/v1/rules_pb.ts";
import { t } from "../../i18n/index.ts";
import { score } from "../../play/code.ts";
import { rulesDetails, rulesTitle } from "../../play/rules.ts";
import { symbolsOf } from "../../play/variants.ts";
import { puzzleText } from "./messages/index.ts";

type Example = [secret: string, guess: string];

const WORDS: Record<string, Example | undefined> = {
  en4: ["FARM", "FROG"],
  en5: ["HORSE", "HEART"],
  ru4: ["КОЗА", "КРАЙ"],
  ru5: ["МЕТЛА", "МАСЛО"],
  bg4: ["КОЗА", "КРАЙ"],
  bg5: ["МЕТЛА", "МАСЛО"],
};

/** A secret, and a guess with a bull, two cows and, where the rules have room for one, a miss. */
function exampleFor(rules: Rules): Example | undefined {
  if (rules.alphabet === Alphabet.WORDS) return WORDS[rules.language + rules.length];
  const symbols = symbolsOf(rules);
  // It starts from the second symbol, because a secret of digits may not start with 0.
  const secret = Array.from(
    { length: rules.length },
    (_, at) => symbols[(at + 1) % symbols.length],
  );
  const [first, second, third, ...rest] = secret;
  const unused = symbols.findLast((symbol) => !secret.includes(symbol));
  if (unused && rest.length > 0) rest[rest.length - 1] = unused;
  return first ? [secret.join(""), [first, third, second, ...rest].join("")] : undefined;
}

/** Teaches these rules to somebody who has followed a link and never seen the game. */
export function RulesExample({ rules }: { rules: Rules }): VNode {
  const { guide } = t();
  const [secret, guess] = exampleFor(rules) ?? [];
  return (
    <section class="card stack guide">
      <h2>{t().screens.guide}</h2>
      <p>
        <strong>{rulesTitle(rules)}:</strong> {rulesDetails(rules)}. {puzzleText().goal}
      </p>
      <ul class="legend">
        <li>
          <Bull />
          <span>
            <strong>{guide.bull}</strong> {puzzleText().bullMeans}
          </span>
        </li>
        <li>
          <Cow />
          <span>
            <strong>{guide.cow}</strong> {puzzleText().cowMeans}
          </span>
        </li>
      </ul>
      {secret && guess && (
        <div class="example">
          <span class="muted small">{puzzleText().exampleSecret}</span>
          <Code rules={rules} code={secret} />
          <span class="muted small">{guide.guess}</span>
          <Code rules={rules} code={guess} />
          <span class="muted small">{guide.score}</span>
          <Herd score={score(secret, guess)} length={rules.length} />
        </div>
      )}
    </section>
  );
}
