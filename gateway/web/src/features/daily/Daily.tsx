import type { VNode } from "preact";
import { api } from "../../api/clients.ts";
import { required, unless } from "../../api/failure.ts";
import { useResource } from "../../api/store.ts";
import {
  type DailyStats,
  type Game,
  GameState,
  type ListGamesResponse,
} from "../../gen/bullscows/game/v1/game_pb.ts";
import { formatDate, formatNumber } from "../../i18n/format.ts";
import { t } from "../../i18n/index.ts";
import { localDate, localMidnight } from "../../play/daily.ts";
import { navigate, queryParam } from "../../router.ts";
import { Button } from "../../ui/Button.tsx";
import { Countdown } from "../../ui/Countdown.tsx";
import { useAction, useInterval } from "../../ui/hooks.ts";
import { Figures } from "../../ui/lists.tsx";
import { Page, Pending, Problem } from "../../ui/Page.tsx";
import { Share } from "../../ui/Share.tsx";
import { GameRows } from "../game/GameRows.tsx";
import { gameText } from "../game/messages/index.ts";
import { fetchPosition, type Position, storeGame } from "../game/position.ts";
import { shareText } from "../game/shareText.ts";
import { dailyText } from "./messages/index.ts";

/** Often enough to notice midnight. */
const REFRESH_MS = 60_000;

interface Calendar {
  stats: DailyStats;
  today: Position | undefined;
  yesterday: Game | undefined;
  page: ListGamesResponse;
}

async function loadCalendar(pageToken: string, signal: AbortSignal): Promise<Calendar> {
  const [{ stats, game }, before, page] = await Promise.all([
    api.game.getDailyStats({ date: localDate() }, { signal }),
    unless(api.game.getDailyStats({ date: localDate(-1) }, { signal }), "INVALID_DATE"),
    api.game.listGames({ daily: true, pageSize: 10, pageToken }, { signal }),
  ]);
  const today = game && (await fetchPosition(game.id, signal));
  return { stats: required(stats), today, yesterday: before?.game, page };
}

function Today({ today }: Pick<Calendar, "today">): VNode {
  const text = dailyText();
  const action = useAction();
  async function play(signal: AbortSignal): Promise<void> {
    const reply = await api.game.startDailyGame({ date: localDate() }, { signal });
    navigate(`/game/${storeGame(reply).id}`);
  }
  if (today && today.game.state !== GameState.ACTIVE) {
    return (
      <>
        <Share text={shareText(today.game, today.moves)} label={gameText().share} />
        <Countdown label={text.next} msLeft={() => localMidnight(1).getTime() - Date.now()} />
      </>
    );
  }
  return (
    <>
      <p>{text.about}</p>
      <Button kind="primary" icon="play" busy={action.busy} onPress={() => action.run(play)}>
        {today ? text.continue : text.play}
      </Button>
      <Problem failure={action.failure} />
    </>
  );
}

export function Daily(): VNode {
  const text = dailyText();
  const pageToken = queryParam("page");
  const answer = useResource({
    key: `daily ${pageToken}`,
    load: (signal) => loadCalendar(pageToken, signal),
  });
  useInterval(answer.reload, REFRESH_MS);
  const calendar = answer.data;
  return (
    <Page title={t().screens.daily} subtitle={formatDate(localDate())} narrow>
      {calendar ? (
        <>
          <div class="card stack">
            <Figures
              items={[
                [text.streak, formatNumber(calendar.stats.currentStreak)],
                [text.longest, formatNumber(calendar.stats.longestStreak)],
                [text.solved, formatNumber(calendar.stats.gamesWon)],
                [text.played, formatNumber(calendar.stats.gamesFinished)],
              ]}
            />
            <Today today={calendar.today} />
          </div>
          {calendar.yesterday?.state === GameState.ACTIVE && (
            <p class="nudge">
              <a href={`/game/${calendar.yesterday.id}`}>{text.finishYesterday}</a>
            </p>
          )}
          <section class="card stack tight">
            <h2>{text.past}</h2>
            <GameRows page={calendar.page} />
          </section>
        </>
      ) : (
        <Pending {...answer} />
      )}
    </Page>
  );
}
