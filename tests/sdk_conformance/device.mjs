// The device of docs/conformance.md on the TypeScript SDK, as the backend serves it.
// device.py has the same tools.

import { once } from "node:events";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const { TOOLBRIDGE_URL, TOOLBRIDGE_TOKEN, TOOLBRIDGE_TOKEN_FILE, TOOLBRIDGE_STATE_DIR } =
  process.env;
const require = createRequire(new URL("../../services/browser/", import.meta.url));
const { bundle } = await import("../../services/browser/scripts/bundle.js");
const asUrl = (code) => `data:text/javascript,${encodeURIComponent(code)}`;
const load = (code) => import(asUrl(code));
const served = (name) =>
  readFileSync(new URL(`../../services/toolbridge/gateway/static/${name}`, import.meta.url), "utf8");
// Node would take these files for CommonJS, and a data URL has no neighbours.
const EXTRAS = "./toolbridge-extras.js";
const sdk = served("toolbridge.js").replace(EXTRAS, asUrl(served(EXTRAS)));
const { Device, ToolError, ToolResult } = await load(sdk);
const { fileStorage } = await load(await bundle("src/sdk/node.ts", { platform: "node" }));

const device = new Device({
  url: TOOLBRIDGE_URL,
  userId: JSON.parse(Buffer.from(TOOLBRIDGE_TOKEN.split(".")[1], "base64url")).sub,
  token: () => readFileSync(TOOLBRIDGE_TOKEN_FILE, "utf8"),
  storage: fileStorage(TOOLBRIDGE_STATE_DIR),
  WebSocket: require("ws"),
  dynamicTools: true,
  onConsent: ({ call }) => call.arguments.decision ?? new Promise(() => {}),
});
// Without stacks, each line of which would quote the whole SDK as its URL.
device.on("warning", (problem) => console.warn(String(problem), { code: problem.code }));

const SHORT_LEASE = { idempotent: true, lease: 3 };
const note = ({ trace }, line) => appendFileSync(trace, `${line}\n`);

function tool(definition, body) {
  device.register(definition, async (input, context) => {
    note(input, "started");
    try {
      return await body(input, context);
    } finally {
      note(input, "ended");
    }
  });
}

async function passGate({ gate }, { signal }) {
  while (gate && !existsSync(gate)) await sleep(20, null, { signal });
}

async function work(input, context) {
  if (input.progress) context.progress(input.progress, 0.5);
  await passGate(input, context);
  if (input.error) throw new Error(input.error);
  return input.length ? "é".repeat(input.length) : input.value;
}
tool("work", work);
tool({ name: "work_idempotent", ...SHORT_LEASE }, work);
tool({ name: "work_early", ...SHORT_LEASE }, work);
tool({ name: "work_long_lease", idempotent: true, lease: 3600 }, work);
tool({ name: "work_with_consent", consent: "May it run?" }, work);

async function* recite(input, context) {
  note(input, "started");
  try {
    yield* input.before ?? [];
    await passGate(input, context);
    yield* input.after ?? [];
    if (input.error) throw new Error(input.error);
  } finally {
    note(input, "ended");
  }
}
device.register("recite", recite);
device.register({ name: "recite_idempotent", ...SHORT_LEASE }, recite);

function syncGenerator(name, body) {
  device.register(name, function* (input) {
    note(input, "started");
    try {
      return yield* body(input);
    } finally {
      note(input, "ended");
    }
  });
}
syncGenerator("count", function* ({ to }) {
  for (let number = 1; number <= to; number++) yield number;
});

// From memory, so that after a crash the bytes can only come from the device's storage.
function send({ paths, value }) {
  const read = (path) => new File([readFileSync(path)], basename(path), { type: "video/mp4" });
  const files = paths.map(read);
  return value ? new ToolResult(value, { files }) : files;
}
tool("send", send);
tool({ name: "send_idempotent", ...SHORT_LEASE }, send);
tool("receive", async ({ folder }, { inputFiles }) => {
  for (const file of inputFiles) await writeFile(join(folder, file.id), file.stream());
  return inputFiles.map((file) => [file.name, file.mime_type, file.size]);
});

tool("photo", () => {
  const attachments = [{ mimeType: "image/png", data: Uint8Array.from(Array(256).keys()) }];
  return new ToolResult({ width: 1 }, { summary: "Took a photo", attachments });
});
tool("decline", ({ error }) => {
  throw new ToolError(error, "denied");
});
tool("not_json", () => {
  const cycle = [];
  cycle.push(cycle);
  return cycle;
});
tool("add_tool", ({ name }) => tool(name, work));

// The remaining tools, and the variables HURRY and ONLY_TOOL, are for test_own_sdks.py.

tool("stubborn", async (_, { signal }) => {
  await once(signal, "abort");
  return "finished anyway";
});
// As a machine that sleeps, which moves the wall clock and not the steady one.
tool("sleep_for_hours", () => {
  const { now } = Date;
  Date.now = () => now() + 7_200_000;
});
syncGenerator("count_widely", function* (input) {
  for (let number = 1; number <= input.to; number++) {
    note(input, "yielding");
    yield String(number).padEnd(10_000);
  }
  return "counted";
});
syncGenerator("end_oddly", function* (input) {
  yield "a";
  yield {
    not_json: Number.NaN,
    too_large: "x".repeat(9_000_000),
    result: new ToolResult("recited", { summary: "Said it all" }),
  }[input.with];
  yield "never";
});

const { HURRY = 1, ONLY_TOOL } = process.env;
const { setTimeout } = globalThis;
globalThis.setTimeout = (ring, ms, ...more) => setTimeout(ring, ms / HURRY, ...more);
for (const { name } of device.tools) {
  if (name !== (ONLY_TOOL ?? name)) device.unregister(name);
}
process.on("SIGTERM", () => device.close());

await device.connect();
