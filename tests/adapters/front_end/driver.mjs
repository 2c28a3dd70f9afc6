// Runs the official client for the tests: one JSON request per line in, one JSON line out for each
// event and one for the run's end.

import { createInterface } from "node:readline";
import { HttpAgent } from "@ag-ui/client";

const say = (line) => process.stdout.write(JSON.stringify(line) + "\n");
console.log = console.warn = console.error = () => {};
let agent;

async function run({ url, token, threadId, messages, stream, ...input }) {
  const headers = { Authorization: `Bearer ${token}` };
  // With `stream`, the client judges events that a test has collected.
  const fetch = stream && (async () => new Response(stream, { headers: { "content-type": "text/event-stream" } }));
  agent = new HttpAgent({ url, threadId, headers, initialMessages: messages, fetch });
  let error = null;
  await agent.runAgent(input, { onEvent: ({ event }) => void say({ event }) }).catch((thrown) => {
    error = thrown.message;
  });
  say({ messages: agent.messages, error });
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  if (request.abort) agent.abortRun();
  else run(request);
}
