// The conformance tools on the TypeScript SDK, as the backend serves it. See also device.py.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const [url, userId, token, folder] = process.argv.slice(2);
const require = createRequire(new URL("../../services/browser/", import.meta.url));
const { bundle } = await import("../../services/browser/scripts/bundle.js");
const asUrl = (code) => `data:text/javascript,${encodeURIComponent(code)}`;
const load = (code) => import(asUrl(code));
const sdk = await fetch(`${process.env.SDK_FROM ?? url}/toolbridge.js`);
// Node imports nothing over HTTP, and a data URL has no neighbours.
const EXTRAS = "./toolbridge-extras.js";
const extras = asUrl(await (await fetch(new URL(EXTRAS, sdk.url))).text());
const { Device, ToolError, ToolResult } = await load((await sdk.text()).replace(EXTRAS, extras));
const { fileStorage } = await load(await bundle("src/sdk/node.ts", { platform: "node" }));

const { HURRY = 1, TOKEN_FROM } = process.env;
const { setTimeout } = globalThis;
globalThis.setTimeout = (ring, ms, ...more) => setTimeout(ring, ms / HURRY, ...more);

const device = new Device({
  url,
  userId,
  token: TOKEN_FROM ? () => readFileSync(TOKEN_FROM, "utf8") : token,
  storage: fileStorage(join(folder, "state")),
  WebSocket: require("ws"),
  dynamicTools: true,
  onConsent: ({ call }) => call.arguments.decision,
});
// Without stacks, each line of which would quote the whole SDK as its URL.
device.on("warning", (problem) => console.warn(String(problem), { code: problem.code }));
device.on("started", ({ callId }) => console.log("ran", callId));

device.register("echo", ({ value }) => value);
device.register({ name: "echo_idempotent", idempotent: true, lease: 2 }, ({ value }) => value);
device.register({ name: "private", consent: "May it run?" }, () => "allowed");
device.register("fail", ({ message, as_denial }) => {
  throw as_denial ? new ToolError(message, "denied") : new Error(message);
});
device.register("not_json", () => {
  const cycle = [];
  cycle.push(cycle);
  return cycle;
});
const text = ({ length }) => "é".repeat(length);
device.register("text", text);
device.register({ name: "text_short_lease", idempotent: true, lease: 3 }, text);
device.register("photo", () => {
  const attachments = [{ mimeType: "image/png", data: Uint8Array.from(Array(256).keys()) }];
  return new ToolResult({ width: 1 }, { summary: "Took a photo", attachments });
});

async function gated(input, context) {
  context.progress("At the gate", 0.5);
  return silent(input, context);
}
async function silent(_, { call }) {
  while (!existsSync(join(folder, call.id))) await sleep(20);
  return "through the gate";
}
device.register("gated", gated);
device.register({ name: "gated_idempotent", idempotent: true, lease: 3600 }, gated);
device.register({ name: "gated_short_lease", idempotent: true, lease: 3 }, gated);
device.register({ name: "silent_idempotent", idempotent: true, lease: 3600 }, silent);
device.register("add_tool", () => void device.register("added", () => "added"));
// As a machine that sleeps, which moves the wall clock and not the steady one.
device.register("sleep_for_hours", () => {
  const { now } = Date;
  Date.now = () => now() + 7_200_000;
});
device.register("stubborn", async (_, { signal }) => {
  await once(signal, "abort");
  return "finished anyway";
});

// From memory, so that after a crash the bytes can only come from the device's storage.
function send({ names, with_output }) {
  const read = (name) => new File([readFileSync(join(folder, name))], name, { type: "video/mp4" });
  const files = names.map(read);
  return with_output ? new ToolResult("sent", { files }) : files;
}
device.register("send", send);
device.register({ name: "send_idempotent", idempotent: true, lease: 2 }, send);
device.register("receive", async (_, { inputFiles }) => {
  for (const file of inputFiles) await writeFile(join(folder, file.id), file.stream());
  return inputFiles.map((file) => [file.name, file.mime_type, file.size]);
});

device.register("count", function* ({ to, width }, { call }) {
  try {
    for (let number = 1; number <= to; number++) {
      if (width) console.log("yielding", number);
      yield width ? String(number).padEnd(width) : number;
    }
  } finally {
    console.log("closed", call.id);
  }
  return "counted";
});
async function* recite({ before, after = [], then }, { call, signal }) {
  try {
    yield* before;
    while (after.length && !existsSync(join(folder, call.id))) await sleep(20, null, { signal });
    yield* after;
    if (then === "raise") throw new Error("It broke.");
    if (then === "not_json") yield Number.NaN;
    if (then === "result") {
      yield new ToolResult("recited", { summary: "Said it all" });
      yield "never";
    }
  } finally {
    console.log("closed", call.id);
  }
}
device.register("recite", recite);
device.register({ name: "recite_idempotent", idempotent: true, lease: 2 }, recite);

for (const { name } of device.tools) {
  if (name !== (process.env.ONLY_TOOL ?? name)) device.unregister(name);
}
process.on("SIGTERM", () => device.close());

await device.connect();
console.log("connected");
