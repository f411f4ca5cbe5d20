import { defineConfig } from "vite";
import { budget } from "./build/budget.ts";
import { fonts } from "./build/fonts.ts";

export default defineConfig({
  plugins: [fonts(), budget()],
  build: {
    assetsInlineLimit: 0,
    license: { fileName: "licenses.txt" },
    modulePreload: { polyfill: false },
    // One file for all that the first screen needs compresses better than many shared pieces.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] } },
    },
  },
  // `npm run dev` sends RPCs on to a running `bullscows up`.
  server: {
    proxy: { "/bullscows.": { target: process.env.BULLSCOWS_URL ?? "http://127.0.0.1:8080" } },
  },
});
