// Packs both SDKs, installs each file into an empty project, and type-checks and runs programs there.

import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT } from "./bundle.js";

const DEVICE = `
import { Device, Refused } from "toolbridge-device";
import { fileStorage } from "toolbridge-device/node";
import { pair } from "toolbridge-device/pairing";

const storage = fileStorage("state");
const device = new Device({ url: "http://127.0.0.1:8700", userId: "mia", token: "", storage });
device.register<{ n: number }>("double", ({ n }) => n * 2);
// @ts-expect-error: the types must be real ones, not any
device.on("no such event", () => {});
const error = await pair({ url: "http://127.0.0.1:1", storage, onCode() {} }).catch((e) => e);
if (!(error instanceof Refused)) throw Error("Pairing has a core of its own.");
console.log("The packed SDK has", device.tools.map((tool) => tool.name).join());
`;

const REACT = `
import { readFileSync } from "node:fs";
import { useConversation } from "toolbridge-device/react";

// @ts-expect-error: the types must be real ones, not any
(() => useConversation(5));
const code = readFileSync("node_modules/toolbridge-device/dist/react.js", "utf8");
if (!code.startsWith('"use client"')) throw Error("The hooks have lost their directive.");
if (!code.includes('from "./toolbridge.js"')) throw Error("The hooks have a core of their own.");
console.log("The packed hooks have", useConversation.name);
`;

const AGENT = `
// As on Cloudflare Workers, where a module that uses it while it loads cannot start.
crypto.getRandomValues = () => { throw Error("Web Crypto was used too early."); };
const { Bridge, runAgent } = await import("toolbridge-agent");

const bridge = new Bridge({ url: "http://127.0.0.1:8700", apiKey: "key" });
// @ts-expect-error: the types must be real ones, not any
(() => bridge.call("double", { n: 2 }, { user_id: "mia" }));
const signal = AbortSignal.abort();
await runAgent(async (turn) => (await turn.call("double")).text, bridge, { signal });
console.log("The packed agent SDK has", bridge.url);
export {};
`;

const AI_SDK = `
import { Bridge, SetupError } from "toolbridge-agent";
import { deviceTools } from "toolbridge-agent/ai-sdk";

// @ts-expect-error: the types must be real ones, not any
(() => deviceTools(5));
const bridge = new Bridge({ url: "http://127.0.0.1:8700", apiKey: "key" });
const error = await deviceTools(bridge, { misspelt: 1 } as never).catch((error) => error);
if (!(error instanceof SetupError)) throw Error("The entries do not share their classes.");
console.log("The packed adapter has", deviceTools.name);
`;

/** `alone` runs with nothing else installed, and `withPeers` with each set of `peers` in turn. */
function check(folder, alone, withPeers, ...peers) {
  const project = mkdtempSync(join(tmpdir(), "toolbridge-"));
  const run = (command, cwd = project) => execSync(command, { cwd, stdio: "inherit" });
  const runProgram = (text, flags = "") => {
    writeFileSync(join(project, "program.ts"), text);
    run(`tsc --strict --module nodenext --target es2022 ${flags} program.ts`);
    run("node program.js");
  };
  try {
    run(`npm pack --silent --pack-destination "${project}"`, folder);
    const [packed] = readdirSync(project);
    writeFileSync(join(project, "package.json"), '{"type":"module"}');
    run(`npm install --silent --offline --no-audit ./${packed}`);
    runProgram(alone);
    for (const set of peers) {
      for (const [name, installed] of Object.entries({ "@types/node": "@types/node", ...set })) {
        const link = join(project, "node_modules", name);
        mkdirSync(dirname(link), { recursive: true });
        rmSync(link, { force: true });
        symlinkSync(join(ROOT, "node_modules", installed), link, "junction");
      }
      runProgram(withPeers, "--skipLibCheck --types node");
    }
  } finally {
    rmSync(project, { recursive: true });
  }
}

check(ROOT, DEVICE, REACT, { react: "react", "@types/react": "@types/react" });
check(join(ROOT, "agent"), AGENT, AI_SDK, { ai: "ai" }, { ai: "ai-7" });
