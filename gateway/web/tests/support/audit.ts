import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type axe from "axe-core";

const AXE_SOURCE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

export const NARROWEST = { width: 320, height: 640 };

/** Fails if the page scrolls sideways, or if a control's text spills out of it. */
export async function expectToFit(page: Page): Promise<void> {
  const spills = await page.evaluate(() =>
    [...document.querySelectorAll("html, .button, .card, .paper, .segments, .hero")]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => `${element.tagName}.${element.className}`),
  );
  expect(spills, page.url()).toEqual([]);
}

/** Runs in the page. Only violations are described and sent back, which saves most of axe's time. */
async function violations(): Promise<string[]> {
  const inPage = (window as unknown as { axe: typeof axe }).axe;
  const results = await inPage.run({ resultTypes: ["violations"] });
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
}

/** Runs axe on the screen as it stands: dark on the narrowest phone, then light on a desktop. */
export async function audit(page: Page): Promise<void> {
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE_SOURCE);
  const looks = [
    ["dark", NARROWEST],
    ["light", { width: 1280, height: 720 }],
  ] as const;
  for (const [colorScheme, viewport] of looks) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await expectToFit(page);
    expect(await page.evaluate(violations), `${colorScheme} ${page.url()}`).toEqual([]);
  }
}
