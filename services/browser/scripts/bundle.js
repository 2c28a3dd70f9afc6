// How each built file is made. The output depends only on the sources and the lock file.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

// Properties that only the SDK itself uses. None may also be a name in the public API, in a frame
// that the SDK reads or writes, in the storage, or of the platform. A page may load the extras of a
// later release, so a short name is never changed or given to another property.
const SHORT_NAMES = JSON.parse(readFileSync(new URL("short-names.json", import.meta.url), "utf8"));

const EXTRAS = "toolbridge-extras.js";

const extrasApart = {
  name: "extras-apart",
  setup(build) {
    build.onResolve({ filter: /\/extras\/index\.js$/ }, () => ({
      path: `./${EXTRAS}`,
      external: true,
    }));
  },
};

/** One entry point and all that it imports, minified. */
export async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

const bundleWithShortNames = (entry, plugins) =>
  bundle(entry, {
    plugins,
    mangleProps: RegExp(`^(${Object.keys(SHORT_NAMES).join("|")})$`),
    mangleCache: SHORT_NAMES,
  });

const TERSER_OPTIONS = {
  module: true,
  ecma: 2022,
  compress: { passes: 3, inline: 1, pure_getters: true, unsafe: true, unsafe_arrows: true },
};

/** Every page loads the SDK, and terser takes some more off what esbuild leaves. */
async function tighten(code) {
  const { minify } = await import("terser");
  return (await minify(code, structuredClone(TERSER_OPTIONS))).code;
}

const bundleTightly = async (entry, plugins) => tighten(await bundleWithShortNames(entry, plugins));

/** The SDK as it is served and packed: each file's name and text. */
export async function sdkFiles() {
  return {
    "toolbridge.js": await bundleTightly("src/sdk/index.ts", [extrasApart]),
    [EXTRAS]: await bundleTightly("src/sdk/extras/index.ts"),
  };
}

/**
 * The SDK with its extras in one piece, for a program that loads it from a string.
 * The tests start dozens of those and terser takes seconds, so its output is kept by its input.
 */
export async function bundleSdk() {
  const code = await bundleWithShortNames("src/sdk/index.ts");
  const digest = createHash("sha256").update(JSON.stringify([code, TERSER_OPTIONS]));
  const kept = join(ROOT, "node_modules/.cache/sdk", digest.digest("hex"));
  if (!existsSync(kept)) {
    const draft = `${kept}.${process.pid}`;
    mkdirSync(dirname(kept), { recursive: true });
    writeFileSync(draft, await tighten(code));
    renameSync(draft, kept);
  }
  return readFileSync(kept, "utf8");
}

// A second copy of the core would have classes of its own, and other names for its properties.
const sharedCore = {
  name: "shared-core",
  setup(build) {
    build.onResolve({ filter: /\/sdk\// }, ({ path }) => {
      if (path.endsWith("/sdk/index.js")) return { path: "./toolbridge.js", external: true };
      if (/\/sdk\/(clocks|json)\.js$/.test(path)) return undefined;
      return { errors: [{ text: "Import the core's values from ../sdk/index.js." }] };
    });
  },
};

/** `toolbridge-device/react` or `/pairing`, which import the core from the file beside them. */
export const bundleEntry = (name) =>
  bundle(`src/${name}/index.ts`, {
    plugins: [sharedCore],
    packages: "external",
    jsx: "automatic",
    minify: false,
  });

// json.ts draws a random mark as it loads, which is when Cloudflare Workers forbid Web Crypto.
const markWithoutCrypto = {
  name: "mark-without-crypto",
  setup(build) {
    build.onResolve({ filter: /^\.\/random-id\.js$/ }, ({ importer }) =>
      /sdk[\\/]json\.ts$/.test(importer) ? { path: join(ROOT, "agent/src/mark.ts") } : undefined,
    );
  },
};

/** Writes `toolbridge-agent`'s entries. What they share is in one more file, so it exists once. */
export async function buildAgent(outdir) {
  await build({
    absWorkingDir: ROOT,
    entryPoints: { index: "agent/src/index.ts", "ai-sdk": "agent/src/ai-sdk/index.ts" },
    outdir,
    bundle: true,
    splitting: true,
    plugins: [markWithoutCrypto],
    external: ["ai"],
    format: "esm",
    platform: "neutral",
    target: "es2022",
  });
}
