// How each built file is made. The output depends only on the sources and the lock file.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { minify } from "terser";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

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

/** Every page loads the SDK, and terser takes some more off what esbuild leaves. */
export async function bundleSdk() {
  const options = { module: true, ecma: 2022, compress: { passes: 2 } };
  return (await minify(await bundle("src/sdk/index.ts"), options)).code;
}
