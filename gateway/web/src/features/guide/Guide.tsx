import type { VNode } from "preact";
import { Code } from "../../board/Code.tsx";
import { Bull, Cow, Herd } from "../../board/Herd.tsx";
import { t } from "../../i18n/index.ts";
import { score } from "../../play/code.ts";
import { CLASSIC } from "../../play/rules.ts";
import "./guide.css";

/** The translations explain this very example. */
const SECRET = "4271";
const GUESS = "1234";

/** The rules, with a worked example. */
export function Guide({ title }: { title: string }): VNode {
  const text = t().guide;
  return (
    <section class="card stack guide">
      <h2>{title}</h2>
      <p>{text.goal}</p>
      <ul class="legend">
        <li>
          <Bull />
          <span>
            <strong>{text.bull}</strong> {text.bullMeans}
          </span>
        </li>
        <li>
          <Cow />
          <span>
            <strong>{text.cow}</strong> {text.cowMeans}
          </span>
        </li>
      </ul>
      <div class="example">
        <span class="muted small">{text.secret}</span>
        <Code rules={CLASSIC} code={SECRET} />
        <span class="muted small">{text.guess}</span>
        <span class="example-guess">
          <Code rules={CLASSIC} code={GUESS} />
        </span>
        <span class="muted small">{text.score}</span>
        <Herd score={score(SECRET, GUESS)} length={SECRET.length} />
      </div>
      <p>{text.example}</p>
    </section>
  );
}
