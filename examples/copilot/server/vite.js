// Vite serves the page, and also compiles the server's TypeScript.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { createServer, runnerImport } from "vite";

// toolbridge's packages are on no registry. These are their sources in this repository.
const { paths } = JSON.parse(readFileSync("tsconfig.json", "utf8")).compilerOptions;
const alias = Object.entries(paths).map(([name, [path]]) => ({
  find: RegExp(`^${name}$`),
  replacement: resolve(path),
}));

// Those sources must get this folder's React and AI SDK.
const shared = { resolve: { alias, dedupe: ["react", "react-dom", "ai"] } };

// The SDK has an import whose address is known only after a failure. Its packed file has this mark.
const markImport = {
  name: "mark-import",
  transform: (code, id) =>
    id.endsWith("/load-extras.ts") ? code.replace("import(`", "import(/* @vite-ignore */ `") : null,
};

export const importServer = async (file) =>
  (await runnerImport(resolve(file), { ...shared, plugins: [markImport] })).module;

export async function servePage(routes, backendUrl, host, port) {
  const vite = await createServer({
    ...shared,
    configFile: false,
    root: resolve("web"),
    cacheDir: resolve("node_modules/.vite"),
    plugins: [
      markImport,
      { name: "routes", configureServer: (server) => void server.middlewares.use(routes) },
    ],
    server: {
      host,
      port,
      // Through the page's own address, a phone reaches the backend too.
      proxy: { "/v1": { target: backendUrl, ws: true } },
      // Not this folder, which has .env and the backend's data.
      fs: { allow: ["web", "node_modules", "../../services/browser/src"].map((p) => resolve(p)) },
    },
  });
  return vite.listen();
}
