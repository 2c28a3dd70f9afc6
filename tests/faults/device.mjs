// A process of the TypeScript SDK in a run. It does what device.py does.

import { randomBytes } from "node:crypto";
import { openSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bundle, bundleSdk } from "../../services/browser/scripts/bundle.js";

const { folder, name, url, install, state_dir, tokens, mark } = JSON.parse(process.argv[2]);
const require = createRequire(new URL("../../services/browser/", import.meta.url));
const load = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);
const { Device, ToolResult } = await load(await bundleSdk());
const { fileStorage } = await load(await bundle("src/sdk/node.ts", { platform: "node" }));

const records = openSync(join(folder, `${name}.records`), "a");
const write = (...record) => writeSync(records, `${JSON.stringify(record)}\n`);

// The first user's journal is in files that both processes share. The others' are in memory.
for (const [number, [userId, token]] of Object.entries(tokens).entries()) {
  const device = new Device({
    url,
    userId,
    token,
    storage: number ? undefined : fileStorage(state_dir),
    WebSocket: require("ws"),
    onConsent({ call }) {
      const { key, answer } = call.arguments;
      if (answer) write("Decided", key, userId, install, answer !== "deny");
      return answer;
    },
  });
  async function run({ key, seconds = 0, padding = "", output_padding = 0 }) {
    const id = randomBytes(6).toString("hex");
    write("Started", key, userId, install, id, padding.length);
    if (seconds) await sleep(seconds * 1000);
    return mark + id + "x".repeat(output_padding);
  }
  async function* stream({ key, chunks, seconds = 0, padding = "", output_padding = 0 }) {
    const id = randomBytes(6).toString("hex");
    write("Started", key, userId, install, id, padding.length);
    for (let number = 0; number < chunks; number++) {
      if (number % Math.floor(chunks / 4 + 1) === 0) await sleep(seconds * 250);
      yield `${mark}${id} ${number}`;
    }
    return mark + id + "x".repeat(output_padding);
  }
  async function withFiles(input, { inputFiles }) {
    const output = await run(input);
    const id = output.slice(mark.length, mark.length + 12);
    return new ToolResult(output, { files: [new File([await inputFiles[0].blob(), id], mark)] });
  }
  for (const tool of ["charge", "look", "share"]) {
    device.register(tool, run);
    device.register(`${tool}_streaming`, stream);
    device.register(`${tool}_with_files`, withFiles);
  }
  device.connect();
}
