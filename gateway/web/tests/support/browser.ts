import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

const ARGS = [
  "--disable-gpu",
  "--disable-quic",
  // Browsers trust localhost as they do HTTPS. This name shows what a home network gets.
  "--host-resolver-rules=MAP home.test 127.0.0.1",
  "--no-proxy-server",
];

function findChromium(...preferred: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = [...preferred, "chromium", "chromium-browser"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  const found = process.env.CHROMIUM ?? onPath;
  if (!found) throw new Error("no chromium on PATH: install it, or set CHROMIUM to its path");
  return found;
}

/** The headless shell is the same engine with no window to build, which saves a second a test. */
export const QUICKEST_BROWSER: LaunchOptions = {
  executablePath: findChromium("chromium-headless-shell"),
  args: ARGS,
};

/** Only the full browser has this setting, which denies `localStorage` to frames too. */
export const WITHOUT_THIRD_PARTY_COOKIES: LaunchOptions = {
  executablePath: findChromium(),
  args: [...ARGS, "--test-third-party-cookie-phaseout"],
};
