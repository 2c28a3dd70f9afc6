// Prints a file of this folder as one program, with React's development build and the package's
// entries as they are shipped. Arguments: the file, and `browser` or `node`.

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { bundleEntry, bundleSdk, ROOT } from "../../../services/browser/scripts/bundle.js";

const [file, platform] = process.argv.slice(2);
const shipped = {
  name: "shipped",
  setup(build) {
    const filter = /^(toolbridge-device\/react|\.\/toolbridge\.js)$/;
    build.onResolve({ filter }, ({ path }) => ({ path, namespace: "shipped" }));
    build.onLoad({ filter, namespace: "shipped" }, async ({ path }) => ({
      contents: await (path.endsWith("react") ? bundleEntry("react") : bundleSdk()),
      resolveDir: ROOT,
    }));
  },
};

const { outputFiles } = await createRequire(ROOT)("esbuild").build({
  entryPoints: [fileURLToPath(new URL(file, import.meta.url))],
  nodePaths: [`${ROOT}node_modules`],
  plugins: [shipped],
  define: { "process.env.NODE_ENV": '"development"' },
  bundle: true,
  jsx: "automatic",
  logLevel: "error",
  platform,
  write: false,
});
process.stdout.write(outputFiles[0].text);
