import { useLayoutEffect, useRef } from "preact/hooks";

export interface TypingHandlers {
  /** `physical` is the Latin letter on the same key, whatever the layout. */
  type(text: string, physical: string): void;
  paste(text: string): void;
  erase(): void;
  step(direction: -1 | 1): boolean;
  submit(): void;
  toggleNotes(): void;
}

/** No alphabet has it, and it does nothing to a focused button or list. */
export const NOTES_KEY = ".";

/** Controls that need the keyboard for themselves. */
const OWNS_KEYS = "dialog, select:not(.slot-list), input:not([type=radio], [type=checkbox])";
const OWNS_ENTER = "a, button, summary";

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Does what the key asks for, and returns whether it was one of ours. */
function press(event: KeyboardEvent, handlers: TypingHandlers): boolean {
  switch (event.key) {
    case "Enter":
      if (isWithin(event, OWNS_ENTER)) return false;
      if (!event.repeat) handlers.submit();
      return true;
    case "Backspace":
    case "Delete":
      handlers.erase();
      return true;
    case "ArrowLeft":
      return handlers.step(-1);
    case "ArrowRight":
      return handlers.step(1);
    case NOTES_KEY:
      if (!event.repeat) handlers.toggleNotes();
      return true;
    default:
      if (!/^[\p{L}\p{N}]$/u.test(event.key)) return false;
      handlers.type(event.key, /^Key(.)$/.exec(event.code)?.[1] ?? "");
      return true;
  }
}

/** Takes typing and pasting from anywhere on the page, so the player need not click a field first. */
export function useTyping(handlers: TypingHandlers): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useLayoutEffect(() => {
    function keyDown(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || isWithin(event, OWNS_KEYS)) return;
      if (press(event, latest.current)) event.preventDefault();
    }
    function paste(event: ClipboardEvent): void {
      if (isWithin(event, OWNS_KEYS)) return;
      event.preventDefault();
      latest.current.paste(event.clipboardData?.getData("text/plain") ?? "");
    }
    document.addEventListener("keydown", keyDown);
    document.addEventListener("paste", paste);
    return () => {
      document.removeEventListener("keydown", keyDown);
      document.removeEventListener("paste", paste);
    };
  }, []);
}
