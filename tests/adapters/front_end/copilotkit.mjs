// A CopilotKit page. Each line in is a request, and each line out is something that happened.
// A tool's handler says that it was called, and waits for the test to answer.

import { createInterface } from "node:readline";
import { HttpAgent } from "@ag-ui/client";
import { CopilotKitCore } from "@copilotkit/core";

const say = (line) => process.stdout.write(JSON.stringify(line) + "\n");
console.log = console.warn = console.error = () => {};
const { url, token, tools } = JSON.parse(process.argv[2]);
let answer;

const handlerOf = (name) => () =>
  new Promise((resolve, reject) => {
    answer = ({ result, error }) => (error ? reject(new Error(error)) : resolve(result));
    say({ called: name });
  });
const agent = new HttpAgent({ url, agentId: "default" });
const core = new CopilotKitCore({
  headers: { Authorization: `Bearer ${token}` },
  agents__unsafe_dev_only: { default: agent },
  tools: tools.map((tool) => ({ description: "", ...tool, handler: handlerOf(tool.name) })),
});
let errors = [];
core.subscribe({
  onError: ({ error }) => void errors.push(error.message),
  onSuggestionsFinishedLoading: () => void say({ suggestions: core.getSuggestions("default").suggestions }),
});

async function run({ text, resume, context, state }) {
  errors = [];
  if (context) core.addContext(context);
  if (state) agent.setState(state);
  if (text) agent.addMessage({ id: crypto.randomUUID(), role: "user", content: text });
  await core.runAgent({ agent, resume });
  say({ messages: agent.messages, interrupts: agent.pendingInterrupts, errors });
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  if (request.answer) answer(request.answer);
  else if (request.suggest) {
    const id = core.addSuggestionsConfig({ instructions: request.suggest, available: "always" });
    core.reloadSuggestions("default");
    core.removeSuggestionsConfig(id);
  } else run(request);
}
