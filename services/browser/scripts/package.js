// Fills dist/, which is all that `npm pack` ships.

import { execSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, bundleEntry, ROOT, sdkFiles } from "./bundle.js";

const dist = join(ROOT, "dist");
rmSync(dist, { recursive: true, force: true });
execSync("tsc --project tsconfig.package.json", { cwd: ROOT, stdio: "inherit" });
for (const [name, text] of Object.entries(await sdkFiles())) {
  // Or a bundler warns of the import whose address is known only after a failure.
  const marked = text.replace(/\bimport\((?!")/, "$&/* webpackIgnore: true */ /* @vite-ignore */");
  writeFileSync(join(dist, name), marked);
}
writeFileSync(
  join(dist, "node.js"),
  await bundle("src/sdk/node.ts", { platform: "node", minify: false }),
);
for (const name of ["pairing", "react"]) {
  writeFileSync(join(dist, `${name}.js`), await bundleEntry(name));
}
