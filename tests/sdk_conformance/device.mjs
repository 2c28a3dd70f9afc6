// The conformance tools on the TypeScript SDK, as the backend serves it. See also device.py.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const [url, userId, token, folder] = process.argv.slice(2);
const require = createRequire(new URL("../../services/browser/", import.meta.url));
const { bundle } = await import("../../services/browser/scripts/bundle.js");
const load = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);
const { Device, ToolError, ToolResult } = await load(
  await (await fetch(`${url}/toolbridge.js`)).text(),
);
const { fileStorage } = await load(await bundle("src/sdk/node.ts", { platform: "node" }));

const device = new Device({
  url,
  userId,
  token,
  storage: fileStorage(join(folder, "state")),
  WebSocket: require("ws"),
  onConsent: ({ call }) => call.arguments.decision,
});
device.on("started", ({ callId }) => console.log("ran", callId));

device.register("echo", ({ value }) => value);
device.register({ name: "private", consent: "May it run?" }, () => "allowed");
device.register("fail", ({ message, as_denial }) => {
  throw as_denial ? new ToolError(message, "denied") : new Error(message);
});
device.register("not_json", () => {
  const cycle = [];
  cycle.push(cycle);
  return cycle;
});
device.register("text", ({ length }) => "é".repeat(length));
device.register("photo", () => {
  const attachments = [{ mimeType: "image/png", data: Uint8Array.from(Array(256).keys()) }];
  return new ToolResult({ width: 1 }, { summary: "Took a photo", attachments });
});

async function gated(_, { call, progress }) {
  progress("At the gate", 0.5);
  while (!existsSync(join(folder, call.id))) await sleep(20);
  return "through the gate";
}
device.register("gated", gated);
device.register({ name: "gated_idempotent", idempotent: true, lease: 3600 }, gated);
device.register({ name: "gated_short_lease", idempotent: true, lease: 3 }, gated);
device.register("stubborn", async (_, { signal }) => {
  await once(signal, "abort");
  return "finished anyway";
});

await device.connect();
console.log("connected");
