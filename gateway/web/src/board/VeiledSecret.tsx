import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Rules } from "../gen/bullscows/game/v1/rules_pb.ts";
import { url } from "../router.ts";
import { Button } from "../ui/Button.tsx";
import { Code } from "./Code.tsx";
import { boardText } from "./messages/index.ts";

const isLifted = signal(false);
// Each screen starts with its secret hidden.
url.subscribe(() => {
  isLifted.value = false;
});

/** A puzzle's secret, or question marks until the player asks for it. */
export function veiled(secret: string): string {
  return isLifted.value ? secret : "?".repeat(secret.length);
}

/** A secret that others are still looking for, who may see this screen or a picture of it. */
export function VeiledSecret({ rules, secret }: { rules: Rules; secret: string }): VNode {
  const text = boardText();
  function toggle(): void {
    isLifted.value = !isLifted.value;
  }
  return (
    <div class="stack tight">
      <span aria-hidden={!isLifted.value}>
        <Code rules={rules} code={veiled(secret)} size="large" />
      </span>
      <Button kind="quiet" icon="eye" onPress={toggle}>
        {isLifted.value ? text.hideSecret : text.showSecret}
      </Button>
    </div>
  );
}
