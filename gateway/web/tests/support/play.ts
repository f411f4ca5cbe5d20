import { expect, type Locator, type Page } from "@playwright/test";
import { PASSWORD } from "./account.ts";

export function button(page: Page | Locator, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function heading(page: Page, name: string | RegExp): Locator {
  return page.getByRole("heading", { name, exact: true });
}

export function moves(page: Page, list = "Moves"): Locator {
  return page.getByRole("list", { name: list, exact: true }).getByRole("listitem");
}

export function position(page: Page, number: number): Locator {
  return page.getByRole("combobox", { name: `Position ${number}` });
}

export async function expectDraft(page: Page, code: string): Promise<void> {
  await expect
    .poll(() =>
      page
        .locator(".slot-list")
        .evaluateAll((lists: HTMLSelectElement[]) => lists.map((list) => list.value).join("")),
    )
    .toBe(code);
}

export async function confirmDialog(page: Page, action: string): Promise<void> {
  await button(page.getByRole("dialog"), action).click();
}

export async function submitCredentials(
  page: Page,
  action: "Log in" | "Sign up",
  username: string,
  password = PASSWORD,
): Promise<void> {
  await page.getByRole("tab", { name: action }).click();
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password").fill(password);
  await button(page, action).click();
}

export async function startAsGuest(page: Page, origin = ""): Promise<void> {
  await page.goto(`${origin}/`);
  await button(page, "Play as guest").click();
  await expect(heading(page, "Classic")).toBeVisible();
}

export async function type(page: Page, code: string): Promise<void> {
  await expect(page.locator(".key").first()).toBeVisible();
  await page.keyboard.type(code);
}

export async function send(page: Page, code: string): Promise<void> {
  await type(page, code);
  await page.keyboard.press("Enter");
}

/** Makes a move, and waits for its score. A classic guess that starts with 0 never wins. */
export async function play(page: Page, code: string, list = "Moves"): Promise<void> {
  await type(page, code);
  const before = await moves(page, list).count();
  await page.keyboard.press("Enter");
  await expect(moves(page, list)).toHaveCount(before + 1);
}

/** Scored apart from the app's own code, so that a fault there cannot hide. */
export function score(secret: string, guess: string): { bulls: number; cows: number } {
  const occurrences = (code: string, symbol: string): number => code.split(symbol).length - 1;
  const bulls = [...guess].filter((symbol, index) => secret[index] === symbol).length;
  const shared = [...new Set(guess)]
    .map((symbol) => Math.min(occurrences(secret, symbol), occurrences(guess, symbol)))
    .reduce((sum, count) => sum + count);
  return { bulls, cows: shared - bulls };
}

export function codes(symbols: string, length: number, repeats = false): string[] {
  if (length === 0) return [""];
  return codes(symbols, length - 1, repeats).flatMap((start) =>
    [...symbols].filter((next) => repeats || !start.includes(next)).map((next) => start + next),
  );
}

export const CLASSIC_SECRETS = codes("0123456789", 4).filter((code) => !code.startsWith("0"));

/** Plays to a win from the scores on the screen alone. Returns the guesses made. */
export async function playToWin(page: Page, secrets = CLASSIC_SECRETS): Promise<string[]> {
  const guesses: string[] = [];
  for (let left = secrets; left[0]; ) {
    const guess = left[0];
    guesses.push(guess);
    await play(page, guess);
    const shown = await moves(page).last().locator(".score-text").innerText();
    const [bulls, cows] = (shown.match(/\d/g) ?? []).map(Number);
    if (bulls === guess.length) {
      await expect(heading(page, "You won!")).toBeVisible();
      return guesses;
    }
    left = left.filter((secret) => {
      const expected = score(secret, guess);
      return expected.bulls === bulls && expected.cows === cows;
    });
  }
  throw new Error(`no secret fits the scores of ${guesses}`);
}

/** Takes the first hint in a position of a rated game. */
export async function takeHint(page: Page): Promise<void> {
  await button(page, "Hint").click();
  await confirmDialog(page, "Take the hint");
}

export async function giveUp(page: Page): Promise<void> {
  await button(page, "Give up").click();
  await confirmDialog(page, "Give up");
  await expect(heading(page, "You gave up")).toBeVisible();
}

export const FAIR = "Checked: the secret never changed";

/** The value that a `Figures` list shows for a label. */
export function figure(page: Page, label: string): Locator {
  return page.locator(`dt:text-is("${label}") + dd`);
}
