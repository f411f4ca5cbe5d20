import { Account, freshName, PASSWORD } from "./support/account.ts";
import { expect, test } from "./support/fixtures.ts";
import { loseNextCall, loseNextReply } from "./support/network.ts";
import {
  button,
  confirmDialog,
  heading,
  moves,
  play,
  startAsGuest,
  submitCredentials,
} from "./support/play.ts";

const NEW_PASSWORD = "a greener pasture";

test("a lost reply costs neither a game nor a move", async ({ page, account }) => {
  await page.goto("/");
  await loseNextReply(page, "StartGame");
  await button(page, "Start new game").click();
  await expect(heading(page, "Classic")).toBeVisible();
  await loseNextReply(page, "SubmitGuess");
  await play(page, "0123");
  await expect(page.locator(".notice.success")).toContainText("Guess accepted");
  expect((await account.game.resumeGame({})).moves).toHaveLength(1);
  expect((await account.game.listGames({})).games).toHaveLength(0);
});

test("each account form carries on when its reply is lost", async ({ page }) => {
  const name = freshName();
  const notice = page.locator(".notice");
  await page.goto("/");
  await loseNextReply(page, "Register");
  await submitCredentials(page, "Sign up", name);
  await expect(heading(page, `Hello, ${name}!`)).toBeVisible();

  await page.goto("/account");
  await loseNextReply(page, "ChangePassword");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill(NEW_PASSWORD);
  await button(page, "Change password").click();
  await expect(notice).toContainText("Password changed.");

  await loseNextReply(page, "Logout");
  await button(page, "Log out").click();
  await expect(page).toHaveURL("/");
  await loseNextReply(page, "Login");
  await submitCredentials(page, "Log in", name, NEW_PASSWORD);
  await page.getByRole("link", { name: "Account" }).click();

  await loseNextReply(page, "DeleteAccount");
  await page.getByLabel("Your password, to confirm").fill(NEW_PASSWORD);
  await button(page, "Delete account").click();
  await confirmDialog(page, "Delete for good");
  await expect(notice).toHaveText("Your account has been deleted.");
  await expect(page.getByText("You have been logged out")).toHaveCount(0);
});

test("a guest is made, and signs up with its game, when replies are lost", async ({ page }) => {
  const name = freshName();
  await loseNextReply(page, "CreateGuest");
  await startAsGuest(page);
  await play(page, "0123");
  const game = page.url();
  await page.goto("/signup");
  await loseNextReply(page, "UpgradeGuest");
  await submitCredentials(page, "Sign up", name);
  await expect(heading(page, `Hello, ${name}!`)).toBeVisible();
  await page.goto(game);
  await expect(moves(page)).toHaveCount(1);
});

test("a refusal that was deserved still stands after a lost call", async ({ page, server }) => {
  const { username } = await Account.register(server.url);
  const alert = page.getByRole("alert");
  await page.goto("/");
  await loseNextCall(page, "Register");
  await submitCredentials(page, "Sign up", username, NEW_PASSWORD);
  await expect(alert).toHaveText("That name is taken. Try another.");

  // The right password for a taken name must not swap the guest for that account.
  await startAsGuest(page);
  await page.goto("/signup");
  await loseNextCall(page, "UpgradeGuest");
  await submitCredentials(page, "Sign up", username);
  await expect(alert).toHaveText("That name is taken. Try another.");

  await submitCredentials(page, "Sign up", freshName());
  await expect(page).toHaveURL("/");
  await page.getByRole("link", { name: "Account" }).click();
  await loseNextCall(page, "ChangePassword");
  await page.getByLabel("Current password").fill("a bad guess");
  await page.getByLabel("New password").fill(NEW_PASSWORD);
  await button(page, "Change password").click();
  await expect(alert).toHaveText("That is not your password.");
});
