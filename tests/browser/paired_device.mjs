// A Node device that pairs. It approves its own code with the agent SDK, as an app's server would.

import { createRequire } from "node:module";
import { bundle, ROOT } from "../../services/browser/scripts/bundle.js";

const [url, apiKey, user, folder] = process.argv.slice(2);
const contents = `
  export { Device } from "./src/sdk/index.js";
  export { fileStorage } from "./src/sdk/node.js";
  export { pair } from "./src/pairing/index.js";
  export { Bridge } from "./agent/src/index.js";
`;
const stdin = { contents, resolveDir: ROOT };
const code = await bundle("", { entryPoints: [], stdin, platform: "node" });
const { Bridge, Device, fileStorage, pair } = await import(
  `data:text/javascript,${encodeURIComponent(code)}`
);

const bridge = new Bridge({ url, apiKey });
const storage = fileStorage(folder);
const pairing = (onCode) => pair({ url, storage, name: "Kiosk", onCode });

const refusal = await pairing(({ user_code }) => bridge.denyPairing(user_code)).catch((e) => e);
console.log("denied:", refusal.code);

await pairing(async ({ user_code }) => {
  console.log("approving", (await bridge.pairing(user_code, { userId: user })).name);
  await bridge.approvePairing(user_code, { userId: user });
});
const credentials = await pairing(() => console.log("asked twice"));

const WebSocket = createRequire(ROOT)("ws");
const device = new Device({ url, storage, WebSocket, ...credentials });
device.register("double", ({ n }) => 2 * n);
device.on("status", async (status) => {
  console.log(status);
  if (status !== "signed_out") return;
  await pairing(() => {
    console.log("asked anew");
    process.exit(0);
  });
});
await device.connect();
