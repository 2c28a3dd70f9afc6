// Writes the generated types, and the files that the backend serves.
// With --check it writes nothing, and fails if one of them is stale.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle, ROOT, sdkFiles } from "./bundle.js";
import { wireTypes } from "./wire-types.js";

const STATIC = "../toolbridge/gateway/static";
const MAX_SDK_GZIPPED_BYTES = 14_000;

// The console loads the SDK from /toolbridge.js, as any other page would.
const servedSdk = {
  name: "served-sdk",
  setup(build) {
    build.onResolve({ filter: /\/sdk\/index\.js$/ }, () => ({
      path: "../toolbridge.js",
      external: true,
    }));
  },
};

const read = (path) => readFileSync(join(ROOT, path), "utf8");

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

function output(path, text) {
  if (!process.argv.includes("--check")) {
    writeFileSync(join(ROOT, path), text);
  } else if (!existsSync(join(ROOT, path)) || read(path) !== text) {
    fail(`${path} is stale. Run \`npm run build\` in services/browser and commit the result.`);
  }
}

output("src/wire.ts", await wireTypes(JSON.parse(read("../../schemas/toolbridge.schema.json"))));

const files = await sdkFiles();
const sdk = files["toolbridge.js"];
for (const [name, text] of Object.entries(files)) output(`${STATIC}/${name}`, text);
output(`${STATIC}/console.js`, await bundle("src/console/main.ts", { plugins: [servedSdk] }));
output(`${STATIC}/console.css`, await bundle("src/console/styles/index.css"));
output(`${STATIC}/console.html`, read("src/console/console.html").replace(/\n\s*/g, ""));
output(`${STATIC}/icon.svg`, read("src/console/icon.svg"));

const size = gzipSync(sdk).length;
console.log(`toolbridge.js: ${size} bytes gzipped`);
if (size >= MAX_SDK_GZIPPED_BYTES) fail(`It must stay under ${MAX_SDK_GZIPPED_BYTES}.`);
