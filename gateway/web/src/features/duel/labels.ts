import { type Duration, durationMs } from "@bufbuild/protobuf/wkt";
import { type Duel, DuelState } from "../../gen/bullscows/game/v1/duel_pb.ts";
import { formatDuration } from "../../i18n/format.ts";
import { shownName } from "../../ui/names.tsx";
import { duelText } from "./messages/index.ts";

export function opponentName(duel: Duel): string {
  const text = duelText();
  if (duel.computerLevel) return text.computerAt(text.levels[duel.computerLevel] ?? "");
  if (!duel.opponent) return text.invitation;
  return shownName(duel.opponent) || text.deletedPlayer;
}

export function duelStatus(duel: Duel): string {
  const text = duelText();
  if (duel.state === DuelState.WAITING) return text.waiting;
  if (duel.state === DuelState.ACTIVE) return duel.yourTurn ? text.yourTurn : text.theirTurn;
  return text.outcomes[duel.outcome] ?? "";
}

export function turnLimit(timeout: Duration | undefined): string {
  return timeout ? duelText().perTurn(formatDuration(durationMs(timeout))) : "";
}
