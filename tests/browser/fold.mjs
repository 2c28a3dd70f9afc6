// Plays a log, read from stdin, to the served SDK, and prints what its chat then shows.

import { readFileSync } from "node:fs";

const path = new URL("../../services/toolbridge/gateway/static/toolbridge.js", import.meta.url);
const code = encodeURIComponent(readFileSync(path, "utf8"));
const { Device } = await import(`data:text/javascript,${code}`);
const entries = JSON.parse(readFileSync(0, "utf8"));
const frames = [];

class Backend {
  constructor() {
    setTimeout(() => this.onopen());
  }

  send(text) {
    const { type, ref } = JSON.parse(text);
    const tell = (frame) => this.onmessage?.({ data: JSON.stringify(frame) });
    frames.push(type);
    setTimeout(() => {
      if (type === "hello") {
        return tell({ type: "welcome", api: 2, user_id: "mia", install_id: "pc", limits: {} });
      }
      // All in one go, as `ws` hands over what came in one packet.
      tell({ type: "ok", ref, seq: entries.length });
      if (type !== "follow") return;
      for (const [at, entry] of entries.entries()) {
        tell({ type: "entry", conversation_id: "c", entry: { ...entry, seq: at + 1 } });
      }
    });
  }

  close() {}
}

const device = new Device({ url: "http://127.0.0.1", userId: "mia", token: "", WebSocket: Backend });
const [chat, twin] = [device.conversation("c"), device.conversation("c")];
let faults = 0;
// Freezing makes any later change to what was given out throw.
chat.on("change", () => {
  const { messages } = chat;
  if (messages !== chat.messages) faults++;
  for (const message of Object.freeze(messages).slice(-5)) {
    Object.freeze(Object.freeze(message).parts).forEach(Object.freeze);
  }
});
await device.connect();
await device.grants();
twin.close();
await device.grants();
frames.push("last close");
chat.close();
await device.grants();
await device.close();
const { messages, items } = chat;
console.log(JSON.stringify({ messages, items, faults, frames }));
