import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { Button } from "./Button.tsx";
import { notify } from "./Notices.tsx";

async function copy(text: string, shown: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no clipboard API. If this fails too, the text is left selected.
    getSelection()?.selectAllChildren(shown);
    return document.execCommand("copy");
  }
}

/** Shows a text, with a button that opens a phone's share sheet or else copies it. */
export function Share({ text, label }: { text: string; label: string }): VNode {
  const shown = useRef<HTMLParagraphElement>(null);
  async function share(): Promise<void> {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
      // Closing the sheet needs no message. A frame may be refused the sheet, and then we copy.
      const refusal = await navigator.share({ text }).catch((error: Error) => error.name);
      if (!refusal || refusal === "AbortError") return;
    }
    if (shown.current && (await copy(text, shown.current))) notify(t().app.copied);
    else notify(t().app.copyByHand, "info");
  }
  return (
    <div class="stack tight">
      <p class="shareable" ref={shown}>
        {text}
      </p>
      <Button kind="primary" icon="share" onPress={share}>
        {label}
      </Button>
    </div>
  );
}
