// Installs what is missing, then runs a backend, the agent and the page until Ctrl-C.

import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { startBackend } from "./server/backend.js";

const { values: flags } = parseArgs({
  options: {
    host: { type: "string", default: "127.0.0.1" },
    port: { type: "string", default: "5173" },
    "data-dir": { type: "string", default: ".toolbridge" },
    "install-only": { type: "boolean" },
  },
});
process.chdir(import.meta.dirname);
if (existsSync(".env")) process.loadEnvFile(".env");

const INSTALLED = "node_modules/.installed-lock";
const lock = readFileSync("package-lock.json", "utf8");
if (!existsSync(INSTALLED) || readFileSync(INSTALLED, "utf8") !== lock) {
  execSync("npm ci --ignore-scripts --no-audit --no-fund", { stdio: "inherit" });
  writeFileSync(INSTALLED, lock);
}
if (flags["install-only"]) process.exit();

const stopping = new AbortController();
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => stopping.abort());
const { signal } = stopping;

const backend = startBackend(flags["data-dir"], stopping);
let page;
try {
  const { importServer, servePage } = await import("./server/vite.js");
  const { createApp } = await importServer("server/app.ts");
  const { url, apiKey } = await backend.ready;
  const app = createApp({ url, apiKey });
  page = await servePage(app.routes, url, flags.host, Number(flags.port));
  const addresses = Object.values(page.resolvedUrls).flat().join(" or ");
  console.log(`${app.modelLabel}. Open ${addresses} and stop with Ctrl-C.`);
  await app.run(signal);
} catch (error) {
  if (!signal.aborted) throw error;
} finally {
  await page?.close();
  await backend.stop();
}
