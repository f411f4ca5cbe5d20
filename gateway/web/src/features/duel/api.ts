import { createClient } from "@connectrpc/connect";
import { asPlayer } from "../../api/clients.ts";
import { type Duel, DuelService } from "../../gen/bullscows/game/v1/duel_pb.ts";

export const duelApi = createClient(DuelService, asPlayer);

/** All of the player's invitations and running duels. A page can be short, so it reads them all. */
export async function unfinishedDuels(signal: AbortSignal): Promise<Duel[]> {
  const duels: Duel[] = [];
  let pageToken = "";
  do {
    const request = { unfinishedOnly: true, pageSize: 100, pageToken };
    const page = await duelApi.listDuels(request, { signal });
    duels.push(...page.duels);
    pageToken = page.nextPageToken;
  } while (pageToken);
  return duels;
}
