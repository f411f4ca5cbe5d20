import { defineConfig } from "vite";
import { budget } from "./build/budget.ts";
import { fonts } from "./build/fonts.ts";

export default defineConfig({
  plugins: [fonts(), budget()],
  build: {
    assetsInlineLimit: 0,
    license: { fileName: "licenses.txt" },
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            // Left to itself, this lands in one language's file, which all the others then fetch.
            { name: "phrases", test: /\/src\/i18n\/phrases\.ts/ },
            // One file for all that the first screen needs compresses better than many pieces.
            { name: "app", tags: ["$initial"] },
            // Features import a language's `count.ts`, which would otherwise be one more request.
            { debugName: "language", name: (id) => /\/src\/i18n\/(\w+)\//.exec(id)?.[1] ?? null },
          ],
        },
      },
    },
  },
  // `npm run dev` sends RPCs on to a running `bullscows up`.
  server: {
    proxy: { "/bullscows.": { target: process.env.BULLSCOWS_URL ?? "http://127.0.0.1:8080" } },
  },
});
