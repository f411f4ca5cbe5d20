import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const PACKAGE = "node_modules/@fontsource-variable/nunito";
const CACHE = resolve("node_modules/.cache/fonts");

function characters(first: string, last: string): string {
  const start = first.charCodeAt(0);
  const length = last.charCodeAt(0) - start + 1;
  return String.fromCharCode(...Array.from({ length }, (_, index) => start + index));
}

/** Any other character, as in a player's name, is drawn in the system's font. */
const SUBSETS = {
  latin: `${characters(" ", "~")}\u00a0·÷«»–—’“”„`,
  cyrillic: `${characters("А", "я")}ЁёЍѝ`,
};

const OPTIONS = {
  targetFormat: "woff2" as const,
  variationAxes: { wght: 800 },
  // The rest are fractions, alternates and the like, which no style asks for.
  keepFeatures: ["kern", "liga", "locl"],
};

/** Cuts Nunito down to the app's letters and its one weight, and ships its licence beside it. */
export function fonts(): Plugin {
  return {
    name: "fonts",
    async config() {
      mkdirSync(CACHE, { recursive: true });
      for (const [script, text] of Object.entries(SUBSETS)) {
        const whole = readFileSync(join(PACKAGE, `files/nunito-${script}-wght-normal.woff2`));
        const subset = await subsetFont(whole, text, OPTIONS);
        writeFileSync(join(CACHE, `nunito-${script}.woff2`), subset);
      }
      return { resolve: { alias: { "@fonts": CACHE } } };
    },
    generateBundle() {
      const source = readFileSync(join(PACKAGE, "LICENSE"));
      this.emitFile({ type: "asset", fileName: "font-license.txt", source });
    },
  };
}
