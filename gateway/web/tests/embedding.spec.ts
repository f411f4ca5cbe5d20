import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Frame, Page } from "@playwright/test";
import { PASSWORD } from "./support/account.ts";
import { expectToFit, NARROWEST } from "./support/audit.ts";
import { WITHOUT_THIRD_PARTY_COOKIES } from "./support/browser.ts";
import { test as base, expect } from "./support/fixtures.ts";
import { button, confirmDialog, giveUp, heading } from "./support/play.ts";
import { Server } from "./support/server.ts";

const SITE_NAME = `The <b>"Daily"</b> Moo & Evening Herald`;

/** Two sites on loopback, whose page frames the address in its query. Only one is allowed to. */
interface Sites {
  named: string;
  stranger: string;
}

const test = base.extend<object, { sites: Sites }>({
  sites: [
    async ({}, use) => {
      const host = createServer(({ url = "" }, response) => {
        const src = decodeURIComponent(url.slice("/?".length));
        response.setHeader("content-type", "text/html");
        response.end(url.startsWith("/?") ? `<iframe src="${src}" height="600"></iframe>` : "");
      });
      await once(host.listen(0, "127.0.0.1"), "listening");
      const { port } = host.address() as AddressInfo;
      await use({ named: `http://localhost:${port}`, stranger: `http://home.test:${port}` });
      host.close();
    },
    { scope: "worker" },
  ],
  sharedServer: [
    ({ sites }, use) => {
      const embedding = ["--frame-ancestors", sites.named, "--site-name", SITE_NAME];
      const contest = ["--no-solver", "--no-self-delete"];
      return new Server([...embedding, ...contest, "--no-rate-limits"]).serve(use);
    },
    { scope: "worker", timeout: 180_000 },
  ],
  origins: ({ origins, sites }, use) => use([...origins, sites.named, sites.stranger]),
});

// These tests run in one worker, so that they need only one server.
test.describe.configure({ mode: "default" });
test.use({ viewport: NARROWEST, launchOptions: WITHOUT_THIRD_PARTY_COOKIES });

async function openFramed(page: Page, site: string, address: string): Promise<Frame> {
  await page.goto(`${site}/?${encodeURIComponent(address)}`);
  const [frame] = page.mainFrame().childFrames();
  if (!frame) throw new Error("the site's page has no frame");
  return frame;
}

test("a framed login survives reloads without third-party cookies", async ({
  page,
  server,
  sites,
}) => {
  const app = page.frameLocator("iframe");
  const frame = await openFramed(page, sites.named, await server.loginLink("Ann Lee"));
  await app.getByRole("button", { name: "Start new game" }).click();
  await expect(app.getByRole("heading", { name: "Classic" })).toBeVisible();
  const ordinaryCookie = await frame.evaluate(() => {
    // biome-ignore lint/suspicious/noDocumentCookie: this shows that the browser refuses it.
    document.cookie = "probe=1; SameSite=None; Secure";
    return document.cookie;
  });
  expect(ordinaryCookie).toBe("");

  // The site's page repeats the spent link.
  await page.reload();
  await expect(app.getByRole("heading", { name: "Hello, Ann Lee!" })).toBeVisible();
  await openFramed(page, sites.named, server.url);
  await expect(app.getByRole("button", { name: "Resume game" })).toBeVisible();

  await app.getByRole("link", { name: "Account" }).click();
  await app.getByRole("button", { name: "Log out" }).click();
  await expect(app.getByRole("button", { name: "Play as guest" })).toBeVisible();
  await page.reload();
  await expect(app.getByRole("button", { name: "Play as guest" })).toBeVisible();
});

test("a site that is not named cannot frame the app", async ({ page, server, sites }) => {
  const refusal = page.waitForEvent("requestfailed");
  const frame = await openFramed(page, sites.stranger, server.url);
  expect((await refusal).failure()?.errorText).toBe("net::ERR_BLOCKED_BY_RESPONSE");
  await expect(frame.locator("#app")).toHaveCount(0);
});

test("the site's name replaces ours, as text", async ({ page }) => {
  await page.goto("/");
  await expect(heading(page, SITE_NAME)).toBeVisible();
  await expect(page).toHaveTitle(SITE_NAME);
  await page.goto("/daily");
  await expect(page).toHaveTitle(`Daily puzzle · ${SITE_NAME}`);
  await page.locator("main .primary").click();
  await giveUp(page);
  await expect(page.locator(".shareable")).toContainText(SITE_NAME);
  await page.getByLabel("Language", { exact: true }).selectOption("Русский");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await expect(page.locator(".brand")).toHaveText(SITE_NAME);
  await expectToFit(page);
});

test("what a contest turns off says so, and leads on", async ({ page, account }) => {
  await page.goto("/solve");
  await expect(page.getByRole("alert")).toContainText("the computer doesn’t guess your secret");
  await page.getByRole("link", { name: "Back to Home" }).click();

  await page.getByRole("link", { name: "Account" }).click();
  await page.getByLabel("Your password, to confirm").fill(PASSWORD);
  await button(page, "Delete account").click();
  await confirmDialog(page, "Delete for good");
  await expect(page.getByRole("alert")).toContainText("Only whoever runs this server can delete");
  await page.getByRole("link", { name: "Home" }).click();
  await expect(heading(page, `Hello, ${account.username}!`)).toBeVisible();
});
