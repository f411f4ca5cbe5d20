import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { url } from "../router.ts";
import { Button } from "./Button.tsx";

export interface Question {
  title: string;
  body: string;
  /** The label of the button that goes ahead. */
  action: string;
}

const asked = signal<(Question & { answer(yes: boolean): void }) | undefined>(undefined);

// Going Back while a question is open is a "no".
url.subscribe(() => asked.peek()?.answer(false));

/** Asks before something that cannot be undone. */
export function confirm(question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    asked.value = {
      ...question,
      answer(yes): void {
        asked.value = undefined;
        resolve(yes);
      },
    };
  });
}

export function ConfirmDialog(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const question = asked.value;
  useLayoutEffect(() => {
    if (Boolean(question) === dialog.current?.open) return;
    if (question) dialog.current?.showModal();
    else dialog.current?.close();
  });
  return (
    <dialog
      ref={dialog}
      aria-labelledby="question-title"
      aria-describedby="question-body"
      onCancel={() => question?.answer(false)}
    >
      {question && (
        <div class="stack">
          <h2 id="question-title">{question.title}</h2>
          <p id="question-body">{question.body}</p>
          <div class="actions">
            <Button onPress={() => question.answer(false)}>{t().app.cancel}</Button>
            <Button kind="primary" onPress={() => question.answer(true)}>
              {question.action}
            </Button>
          </div>
        </div>
      )}
    </dialog>
  );
}
