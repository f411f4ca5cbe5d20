import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** A browser test holds the whole first visit, with the first calls' replies, to the same. */
const BUDGET_KIB = 100;
const KIB = 1024;

/**
 * Fails the build if a first visit could fetch more than the budget. It counts the worst case:
 * gzip, which is all that plain HTTP gets, the largest language, and every font and picture.
 */
export function budget(): Plugin {
  return {
    name: "budget",
    writeBundle({ dir = "dist" }, bundle) {
      function size(name: string): number {
        const content = readFileSync(join(dir, name));
        return (name.endsWith(".woff2") ? content : gzipSync(content, { level: 9 })).length;
      }
      function withImports(name: string): string[] {
        const file = bundle[name];
        if (file?.type !== "chunk") return [name];
        const styles = file.viteMetadata?.importedCss ?? [];
        return [name, ...styles, ...file.imports.flatMap(withImports)];
      }

      const files = Object.values(bundle);
      const chunks = files.filter((file) => file.type === "chunk");
      const always = [
        "favicon.svg",
        "manifest.webmanifest",
        ...Object.keys(bundle).filter((name) => !/\.(js|css|txt)$/.test(name)),
        ...chunks.filter((chunk) => chunk.isEntry).flatMap((chunk) => withImports(chunk.fileName)),
      ];
      const totals = chunks
        .filter((chunk) =>
          [chunk.facadeModuleId ?? "", ...chunk.moduleIds].some((id) =>
            /\/i18n\/\w+\/index\.ts$/.test(id),
          ),
        )
        .map((language) => [...new Set([...always, ...withImports(language.fileName)])])
        .map((names) => names.reduce((sum, name) => sum + size(name), 0) / KIB);
      if (totals.length === 0) this.error("found no language among the chunks");

      const worst = Math.max(...totals);
      const report = `the first load is ${worst.toFixed(1)} KiB; the budget is ${BUDGET_KIB} KiB`;
      if (worst > BUDGET_KIB) this.error(report);
      this.info(report);
    },
  };
}
