import type { VNode } from "preact";
import { type Duel, DuelOutcome } from "../../gen/bullscows/game/v1/duel_pb.ts";
import { formatTime } from "../../i18n/format.ts";
import { CLASSIC, rulesTitle } from "../../play/rules.ts";
import { LinkRow } from "../../ui/lists.tsx";
import { duelStatus, opponentName } from "./labels.ts";

function tone(duel: Duel): string {
  if (duel.yourTurn || (duel.youAreInvited && !duel.outcome)) return "hot";
  return duel.outcome === DuelOutcome.WON ? "good" : "";
}

export function DuelRows({ duels }: { duels: Duel[] }): VNode {
  return (
    <ul class="rows">
      {duels.map((duel) => (
        <LinkRow
          key={duel.id}
          href={`/duel/${duel.id}`}
          title={<bdi>{opponentName(duel)}</bdi>}
          detail={`${rulesTitle(duel.rules ?? CLASSIC)} · ${formatTime(duel.createTime)}`}
        >
          <span class={`badge ${tone(duel)}`}>{duelStatus(duel)}</span>
        </LinkRow>
      ))}
    </ul>
  );
}
