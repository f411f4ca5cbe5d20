import type { VNode } from "preact";
import type { Duel } from "../../gen/bullscows/game/v1/duel_pb.ts";
import { Button } from "../../ui/Button.tsx";
import { confirm } from "../../ui/Confirm.tsx";
import { useAction } from "../../ui/hooks.ts";
import { withName } from "../../ui/names.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { duelApi } from "./api.ts";
import { callToPlay, offerName, opponentName } from "./labels.ts";
import { duelText } from "./messages/index.ts";
import { Offer } from "./Offer.tsx";
import { storeDuel } from "./useDuel.ts";

/** A challenge or a rematch that waits for the player's answer. */
export function Challenge({ duel }: { duel: Duel }): VNode {
  const text = duelText();
  const action = useAction();
  const { id: duelId, inviteCode } = duel;

  async function decline(signal: AbortSignal): Promise<void> {
    storeDuel(await duelApi.declineDuel({ duelId }, { signal }));
  }

  async function block(signal: AbortSignal): Promise<void> {
    if (!(await confirm(text.confirmBlock))) return;
    await duelApi.setBlock({ userId: duel.opponent?.userId, blocked: true }, { signal });
    await decline(signal);
  }

  return (
    <Page title={offerName(duel)} narrow>
      <Offer
        heading={withName(callToPlay(duel), opponentName(duel))}
        terms={duel}
        acceptLabel={text.accept}
        onAccept={async (answer, signal) => {
          storeDuel(await duelApi.joinDuel({ inviteCode, ...answer }, { signal }));
        }}
      >
        <div class="actions">
          <Button onPress={() => action.run(decline)}>{text.decline}</Button>
          <Button kind="quiet" onPress={() => action.run(block)}>
            {text.block}
          </Button>
        </div>
        <Problem failure={action.failure} />
      </Offer>
    </Page>
  );
}
