// Draws the pictures in docs/images, from real games, and the app's icons: `npm run screenshots`.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { Alphabet } from "../src/gen/bullscows/game/v1/rules_pb.ts";
import { Account } from "./support/account.ts";
import { expect, logIn, test } from "./support/fixtures.ts";
import { button, CLASSIC_SECRETS, moves, play, type } from "./support/play.ts";

const PHONE = { width: 390, height: 780 };
const HERD =
  "Acorn Barley Bramble Clover Daisy Fern Hazel Heather Juniper Maple Moss Nettle Poppy Rowan Sorrel Thistle Willow Yarrow".split(
    " ",
  );
const BLANK_GUESS = "5678";

async function capture(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: resolve(import.meta.dirname, `../../../docs/images/${name}.png`) });
}

/** Deals games until the first guesses score in a way that shows off both marks and the notes. */
async function picturesqueGame({ game }: Account): Promise<string> {
  for (;;) {
    const gameId = (await game.startGame({})).game?.id ?? "";
    const guess = async (code: string) => (await game.submitGuess({ gameId, guess: code })).move;
    const first = await guess("1234");
    const blank = await guess(BLANK_GUESS);
    if (first?.bulls !== 1 || first.cows === 0 || blank?.bulls || blank?.cows) continue;
    await guess("9125");
    await guess("0349");
    return gameId;
  }
}

test.use({ isMobile: true });

test("pictures for the guide", async ({ page, server }) => {
  const player = await Account.register(server.url, "buttercup");
  const rival = await Account.register(server.url, "clover");
  await logIn(page, player);
  await page.setViewportSize({ width: 1040, height: 540 });
  const won = await player.win("1234", "5678");

  await page.goto(`/game/${await picturesqueGame(player)}`);
  for (const digit of BLANK_GUESS) await button(page, digit).click({ button: "right" });
  await play(page, "0412");
  await type(page, "21");
  await expect(page.locator(".notice.success")).toBeVisible();
  await capture(page, "game");

  await page.setViewportSize(PHONE);
  await page.goto("/");
  await expect(button(page, "Resume game")).toBeVisible();
  await capture(page, "home");

  await page.goto(`/game/${won}/review`);
  await expect(page.locator(".chart")).toBeVisible();
  await capture(page, "review");

  const rules = { alphabet: Alphabet.COLORS, allowRepeats: true };
  const { duel } = await player.duel.createDuel({ rules, secret: "EAAC" });
  const joined = await rival.duel.joinDuel({ inviteCode: duel?.inviteCode, secret: "BDFB" });
  const guesses = ["AABB", "ABCD", "BCDD", "EEFA", "BFBD", "CAEA"];
  for (const [turn, guess] of guesses.entries()) {
    const rivalMoves = (turn % 2 === 0) === joined.duel?.youStarted;
    await (rivalMoves ? rival : player).duel.submitDuelGuess({ duelId: duel?.id, guess });
  }
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`/duel/${duel?.id}`);
  await expect(moves(page, "Your moves")).toHaveCount(3);
  await type(page, "BD");
  await capture(page, "duel");

  const puzzle = { title: "Friday’s code", secret: "4271", revealAtClose: true };
  const code = (await player.puzzle.createPuzzle(puzzle)).puzzle?.code;
  for (const [index, nickname] of HERD.entries()) {
    const pupil = await Account.register(server.url);
    const gameId = (await pupil.puzzle.startPuzzleGame({ code, nickname })).game?.id;
    const misses = CLASSIC_SECRETS.slice(0, 3 + ((index * index) % 7) - (index % 2));
    for (const guess of index % 3 === 2 ? misses : [...misses, puzzle.secret]) {
      await pupil.game.submitGuess({ gameId, guess });
    }
  }
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`/puzzles/${code}/projector`);
  await expect(page.locator(".crowd li")).toHaveCount(HERD.length);
  await capture(page, "projector");
});

test("icons for a home screen", async ({ page }) => {
  const folder = resolve(import.meta.dirname, "../public");
  const logo = readFileSync(`${folder}/favicon.svg`, "utf8");
  // A phone cuts its own shape out of the full icon, so that one has colour to its edges.
  const full = logo
    .replace('viewBox="0 0 64 64"', 'viewBox="-10 -10 84 84"')
    .replace('width="64" height="64" rx="16"', 'x="-10" y="-10" width="84" height="84"');
  for (const [name, size, svg] of [
    ["192", 192, logo],
    ["512", 512, logo],
    ["full", 512, full],
  ] as const) {
    await page.setContent(svg.replace("<svg", `<svg width="${size}" height="${size}"`));
    await page
      .locator("svg")
      .screenshot({ path: `${folder}/icon-${name}.png`, omitBackground: true });
  }
});
