// Runs `toolbridge serve` from this repository, on a free port of loopback.

import { spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { createInterface } from "node:readline";

const hasProgram = (name) => !spawnSync(name, ["--version"]).error;
const secret = () => randomBytes(32).toString("hex");

/** If the backend ends by itself, that aborts `stopping`. */
export function startBackend(dataDir, stopping) {
  // The developer's own settings could name a real Redis.
  const others = Object.entries(process.env).filter(([name]) => !name.startsWith("TOOLBRIDGE_"));
  const apiKey = secret();
  const secrets = { TOOLBRIDGE_API_KEY: apiKey, TOOLBRIDGE_TOKEN_SECRET: secret() };
  const [program, ...words] = [
    ...(hasProgram("toolbridge") ? [] : ["uv", "run", "--no-dev", "--project", "../.."]),
    ...["toolbridge", "serve", "--port", "0", "--data-dir", dataDir],
    ...["--accept-declarations", "all", "--log-format", "json"],
  ];
  const child = spawn(program, words, {
    env: { ...Object.fromEntries(others), ...secrets },
    stdio: ["ignore", "pipe", "pipe"],
    // Ctrl-C does not reach it, so that it outlasts the agent. `stop` ends it.
    detached: true,
  });
  let isStopped = false;
  process.on("exit", () => child.kill());
  child.on("error", () => console.error("Install uv first: https://docs.astral.sh/uv/"));
  const ended = new Promise((resolve) => child.on("close", resolve)).then(() => {
    if (isStopped) return;
    console.error("The backend has stopped.");
    process.exitCode = 1;
    stopping.abort();
  });

  const ready = new Promise((resolve, reject) => {
    stopping.signal.addEventListener("abort", reject);
    const read = (line) => {
      const { event, level, url } = line.startsWith("{") ? JSON.parse(line) : {};
      if (event === "serving") resolve({ url, apiKey });
      if (level !== "info") console.error(line);
    };
    for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", read);
  });
  ready.catch(() => {}); // it may fail before it is awaited

  function stop() {
    isStopped = true;
    child.kill();
    return ended;
  }
  return { ready, stop };
}
