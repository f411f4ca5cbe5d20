// What every screen knows of the player's duels. This file is part of the first load.
import { computed, effect, signal } from "@preact/signals";
import { user } from "../../api/session.ts";
import type { Duel } from "../../gen/bullscows/game/v1/duel_pb.ts";

/** The player's unfinished duels, newest first, while a stream keeps them true. */
export const openDuels = signal<Duel[] | undefined>(undefined);

/** Whether a person is waiting for the player's move or answer. */
export function keepsSomebodyWaiting(duel: Duel): boolean {
  return duel.youAreInvited || (duel.yourTurn && !duel.computerLevel);
}

export const waitingCount = computed(() => openDuels.value?.filter(keepsSomebodyWaiting).length);

/** Keeps `openDuels` true for whoever is logged in. */
export function followPlayersDuels(): void {
  const playerId = computed(() => user.value?.id);
  effect(() => {
    const id = playerId.value;
    const login = new AbortController();
    openDuels.value = undefined;
    if (id) {
      // Without the script there is no badge, and each screen still fetches what it shows.
      import("./followDuels.ts")
        .then(({ followDuels }) => login.signal.aborted || followDuels(id, login.signal))
        .catch(() => undefined);
    }
    return () => login.abort();
  });
}
