import type { VNode } from "preact";
import { newRequestId } from "../../api/clients.ts";
import { chosenRules, FoldedRulesForm } from "../../board/RulesForm.tsx";
import { SecretForm } from "../../board/SecretForm.tsx";
import { formatDuration } from "../../i18n/format.ts";
import { queryParam, redirect, withParam } from "../../router.ts";
import { Choice } from "../../ui/forms.tsx";
import { Page } from "../../ui/Page.tsx";
import { duelApi } from "./api.ts";
import { duelText } from "./messages/index.ts";
import { chosenLevel, chosenTurnSeconds, DAY_SECONDS, LEVELS, WEEK_SECONDS } from "./setup.ts";
import { storeDuel } from "./useDuel.ts";

const LIVE_SECONDS = 120;

export function NewDuel(): VNode {
  const text = duelText();
  const rules = chosenRules();
  const againstComputer = queryParam("opponent") === "computer";
  const level = chosenLevel();
  const seconds = chosenTurnSeconds();
  const turnTimes = new Map([
    [LIVE_SECONDS, text.live],
    [DAY_SECONDS, text.day],
    [WEEK_SECONDS, text.week],
  ]);
  // "Play again" can bring the clock of a duel that another client made.
  if (!turnTimes.has(seconds)) turnTimes.set(seconds, formatDuration(seconds * 1000));
  const choose = (name: string) => (value: string | number) =>
    redirect(withParam(name, String(value)));

  async function create(secret: string, signal: AbortSignal): Promise<void> {
    const opponent = againstComputer
      ? { computerLevel: level }
      : { turnTimeout: { seconds: BigInt(seconds) } };
    const request = { rules, secret, requestId: newRequestId(), ...opponent };
    const duel = storeDuel(await duelApi.createDuel(request, { signal }));
    redirect(`/duel/${duel.id}`);
  }

  return (
    <Page title={text.newTitle} narrow>
      <div class="card stack">
        <p>{text.about}</p>
        <Choice
          label={text.opponent}
          value={againstComputer ? "computer" : ""}
          options={[
            ["", text.friend],
            ["computer", text.computer],
          ]}
          onChange={choose("opponent")}
        />
        {againstComputer ? (
          <div class="stack tight">
            <Choice
              label={text.level}
              value={level}
              options={LEVELS.map((option) => [option, text.levels[option] ?? ""] as const)}
              onChange={choose("level")}
            />
            <p class="muted small">{text.levelHelp[level]}</p>
          </div>
        ) : (
          <Choice
            label={text.turnTime}
            value={seconds}
            options={[...turnTimes]}
            onChange={choose("turn")}
          />
        )}
        <FoldedRulesForm />
        <SecretForm
          rules={rules}
          help={text.secretHelp}
          submitLabel={againstComputer ? text.start : text.invite}
          onSubmit={create}
        />
      </div>
    </Page>
  );
}
