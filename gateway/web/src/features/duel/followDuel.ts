import { required } from "../../api/failure.ts";
import { watch } from "../../api/watch.ts";
import { type Duel, DuelState } from "../../gen/bullscows/game/v1/duel_pb.ts";
import { duelApi } from "./api.ts";

/** Reports each state of a duel, and returns the last when it is finished. */
export async function followDuel(
  duelId: string,
  abort: AbortSignal,
  onDuel: (duel: Duel) => void,
): Promise<Duel> {
  for (;;) {
    const duel = required((await duelApi.getDuel({ duelId }, { signal: abort })).duel);
    if (duel.state === DuelState.FINISHED) return duel;
    onDuel(duel);
    await watch(
      (options) => duelApi.watchDuel({ duelId }, options),
      abort,
      (message) => message.duel && onDuel(message.duel),
    );
  }
}
