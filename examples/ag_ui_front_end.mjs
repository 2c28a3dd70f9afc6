// An AG-UI front end with one tool. It needs `npm install @ag-ui/client`, a device token in
// TOOLBRIDGE_TOKEN, and these two running:
//
//   toolbridge serve --dialects ag-ui --accept-declarations read_battery
//   toolbridge agent examples.agent:answer

import { randomUUID } from "node:crypto";
import { HttpAgent } from "@ag-ui/client";

const agent = new HttpAgent({
  url: `${process.env.TOOLBRIDGE_URL ?? "http://127.0.0.1:8700"}/ag-ui`,
  headers: { Authorization: `Bearer ${process.env.TOOLBRIDGE_TOKEN}` },
});
const tools = [{ name: "read_battery", description: "How full the battery is." }];

agent.addMessage({ id: randomUUID(), role: "user", content: "How is my battery?" });
let calls;
do {
  const { newMessages } = await agent.runAgent({ tools });
  for (const { content } of newMessages) if (content) console.log(content);
  calls = newMessages.flatMap((message) => message.toolCalls ?? []);
  for (const call of calls) {
    const content = JSON.stringify({ level: 80 });
    agent.addMessage({ id: randomUUID(), role: "tool", toolCallId: call.id, content });
  }
} while (calls.length);
