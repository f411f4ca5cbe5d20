import { pause } from "../../api/connection.ts";
import { required } from "../../api/failure.ts";
import { type Duel, DuelState } from "../../gen/bullscows/game/v1/duel_pb.ts";
import { duelApi } from "./api.ts";

/** The server sends a heartbeat every 25 seconds, so a longer silence is a dead connection. */
const SILENCE_LIMIT_MS = 35_000;
const RECONNECT_MS = 250;
const POLL_MS = 3000;
const HIDDEN_POLL_MS = 10_000;

/** Reads one stream to its end, and returns whether it delivered anything. */
async function watch(
  duelId: string,
  abort: AbortSignal,
  onDuel: (duel: Duel) => void,
): Promise<boolean> {
  const stream = new AbortController();
  const close = (): void => stream.abort();
  const untilClosed = { signal: stream.signal };
  abort.addEventListener("abort", close, untilClosed);
  document.addEventListener("visibilitychange", close, untilClosed);
  let silence = setTimeout(close, SILENCE_LIMIT_MS);
  let delivered = false;
  try {
    for await (const { duel } of duelApi.watchDuel({ duelId }, untilClosed)) {
      clearTimeout(silence);
      silence = setTimeout(close, SILENCE_LIMIT_MS);
      delivered = true;
      if (duel) onDuel(duel);
    }
  } catch {
    // The GetDuel that comes next waits out an outage, renews the token or reports the refusal.
  }
  clearTimeout(silence);
  close();
  return delivered;
}

/**
 * Reports each state of a duel, and returns the last when it is finished.
 *
 * Over HTTP/1.1 all tabs share six connections, so only a visible tab holds a stream. A hidden
 * one, or one that is refused a stream, polls.
 */
export async function followDuel(
  duelId: string,
  abort: AbortSignal,
  onDuel: (duel: Duel) => void,
): Promise<Duel> {
  for (;;) {
    const duel = required((await duelApi.getDuel({ duelId }, { signal: abort })).duel);
    if (duel.state === DuelState.FINISHED) return duel;
    onDuel(duel);
    if (document.hidden) await pause(HIDDEN_POLL_MS, abort);
    else await pause((await watch(duelId, abort, onDuel)) ? RECONNECT_MS : POLL_MS, abort);
  }
}
