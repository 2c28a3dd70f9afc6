// Fills dist/, which is all that `npm pack` ships.

import { execSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, bundleSdk, ROOT } from "./bundle.js";

const dist = join(ROOT, "dist");
rmSync(dist, { recursive: true, force: true });
execSync("tsc --project tsconfig.package.json", { cwd: ROOT, stdio: "inherit" });
writeFileSync(join(dist, "toolbridge.js"), await bundleSdk());
writeFileSync(
  join(dist, "node.js"),
  await bundle("src/sdk/node.ts", { platform: "node", minify: false }),
);
