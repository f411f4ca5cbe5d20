// The codes that name an invitation or a puzzle.

const IN_LINK = /\/(?:join|p)\/([\p{L}\p{N}\p{Pd}]+)/u;
/** A code in a message is in capitals, as the app shows it, which tells it from a long word. */
const IN_MESSAGE = /\b([0-9A-Z]{5}\p{Pd}?[0-9A-Z]{5})\b/u;

/** Takes the code out of a link, a message or a typed code. The server decides if it is valid. */
export function shortCodeIn(text: string): string {
  const code = IN_LINK.exec(text)?.[1] ?? IN_MESSAGE.exec(text)?.[1] ?? text;
  return code.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}

/** A code in groups, which are easier to read aloud and to copy from a wall. */
export function groupedCode(code: string): string {
  return code.replace(/\w{5}(?=\w)/g, "$&-");
}
