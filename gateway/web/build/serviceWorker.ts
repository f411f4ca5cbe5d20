import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { type Plugin, transformWithOxc } from "vite";

const SOURCE = "worker/sw.ts";
const LOGO = "favicon.svg";

/** Writes `sw.js` with the list of this release's files. Any change to them changes it too. */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const entry = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
        const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
        const files = [LOGO, ...assets.sort()].map((name) => `/${name}`);
        const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8"), SOURCE);
        // Assets have a hash in their names, and these do not.
        const unhashed = ["index.html", `public/${LOGO}`].map((path) => readFileSync(path, "utf8"));
        const cache = createHash("sha256")
          .update([code, ...files, ...unhashed].join())
          .digest("hex");
        const release = JSON.stringify({ cache, script: entry?.fileName, files });
        this.emitFile({
          type: "asset",
          fileName: "sw.js",
          source: `const RELEASE = ${release};\n${code}`,
        });
      },
    },
  };
}
