import { type JsonValue, toJson } from "@bufbuild/protobuf";
import { api } from "../../api/clients.ts";
import { pause } from "../../api/connection.ts";
import { Failure, required, unless } from "../../api/failure.ts";
import { SessionSchema, UserSchema } from "../../gen/bullscows/auth/v1/auth_pb.ts";
import { DuelSchema } from "../../gen/bullscows/game/v1/duel_pb.ts";
import {
  DailyStatsSchema,
  type Game,
  GetGameResponseSchema,
  StatsSchema,
} from "../../gen/bullscows/game/v1/game_pb.ts";
import { RulesSchema } from "../../gen/bullscows/game/v1/rules_pb.ts";
import { localDate } from "../../play/daily.ts";
import { distinctRules } from "../../play/rules.ts";
import { duelApi } from "../duel/api.ts";

const WITH_ZEROS = { alwaysEmitImplicit: true };

interface PageRequest {
  pageSize: number;
  pageToken: string;
}

/** Gathers all that the services hold about the player. Progress is counted in games. */
export async function exportData(
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<JsonValue> {
  /** A long history can outrun the rate limit, so this waits for as long as it is told to. */
  async function call<Request, Reply>(
    method: (request: Request, options: { signal: AbortSignal }) => Promise<Reply>,
    request: NoInfer<Request>,
  ): Promise<Reply> {
    for (;;) {
      try {
        return await method(request, { signal });
      } catch (error) {
        const { retryAfterMs } = Failure.from(error);
        if (retryAfterMs === undefined) throw error;
        await pause(retryAfterMs, signal);
      }
    }
  }

  async function pages<Page extends { nextPageToken: string }>(
    fetchPage: (request: PageRequest) => Promise<Page>,
  ): Promise<Page[]> {
    const all: Page[] = [];
    do {
      all.push(await fetchPage({ pageSize: 100, pageToken: all.at(-1)?.nextPageToken ?? "" }));
    } while (all.at(-1)?.nextPageToken);
    return all;
  }

  async function finishedGames(daily: boolean): Promise<Game[]> {
    const all = await pages((page) => call(api.game.listGames, { ...page, daily }));
    return all.flatMap((page) => page.games);
  }

  const { user } = await call(api.auth.getUser, {});
  const sessions = await pages((page) => call(api.auth.listSessions, page));
  const duels = await pages((page) => call(duelApi.listDuels, page));
  const active = await unless(call(api.game.resumeGame, {}), "NO_ACTIVE_GAME");
  // If the server refuses this device's date, the server's own date is used.
  const today =
    (await unless(call(api.game.getDailyStats, { date: localDate() }), "INVALID_DATE")) ??
    (await call(api.game.getDailyStats, {}));
  const solo = await finishedGames(false);
  const ids = new Set(
    [active?.game, ...solo, today.game, ...(await finishedGames(true))].flatMap(
      (game) => game?.id ?? [],
    ),
  );

  const games: JsonValue[] = [];
  const dailyGames: JsonValue[] = [];
  for (const gameId of ids) {
    onProgress(games.length + dailyGames.length, ids.size);
    const reply = await call(api.game.getGame, { gameId });
    const list = reply.game?.dailyDate ? dailyGames : games;
    list.push(toJson(GetGameResponseSchema, reply, WITH_ZEROS));
  }

  const stats: JsonValue[] = [];
  for (const rules of distinctRules(solo.map((game) => required(game.rules)))) {
    const reply = await call(api.game.getStats, { rules });
    stats.push({
      rules: toJson(RulesSchema, rules, WITH_ZEROS),
      stats: toJson(StatsSchema, required(reply.stats), WITH_ZEROS),
    });
  }

  return {
    exportTime: new Date().toISOString(),
    user: toJson(UserSchema, required(user), WITH_ZEROS),
    sessions: sessions.flatMap((page) =>
      page.sessions.map((session) => toJson(SessionSchema, session, WITH_ZEROS)),
    ),
    stats,
    games,
    dailyStats: toJson(DailyStatsSchema, required(today.stats), WITH_ZEROS),
    dailyGames,
    duels: duels.flatMap((page) => page.duels.map((duel) => toJson(DuelSchema, duel, WITH_ZEROS))),
  };
}
