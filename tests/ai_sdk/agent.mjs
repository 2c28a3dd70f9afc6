// Runs the adapter with the AI SDK's mock model, which the test plays: each request to the model
// is printed as a line of JSON, and each line of input is a part of the latest response.

import { createInterface } from "node:readline";
import { generateText, jsonSchema, stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { Bridge, runAgent } from "toolbridge-agent";
import { answerWith, deviceTools } from "toolbridge-agent/ai-sdk";

const print = (line) => console.log(JSON.stringify(line));
const abort = new AbortController();
let response;

function respond({ prompt, tools = [], temperature, abortSignal }) {
  return new ReadableStream({
    start(controller) {
      response = controller;
      abortSignal?.addEventListener("abort", () => {
        if (response === controller && name) print("aborted");
        controller.error(abortSignal.reason);
      });
      print({ prompt, tools, temperature });
    },
  });
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const part = JSON.parse(line);
  if (part.type === "abort") return abort.abort();
  const controller = response;
  if (["finish", "throw", "error"].includes(part.type)) response = undefined;
  if (part.type === "throw") return controller.error(new RangeError(part.message));
  if (part.type === "error") part.error = new RangeError(part.message);
  controller.enqueue(part);
  if (part.type === "finish") controller.close();
});

const model = new MockLanguageModelV3({
  doStream: async (request) => ({ stream: respond(request) }),
  async doGenerate(request) {
    const content = [];
    for await (const part of respond(request)) content.push(part);
    return { ...content.pop(), content, warnings: [] };
  },
});

const own = (execute, more) =>
  tool({ inputSchema: jsonSchema({ type: "object" }), execute, ...more });
const tools = {
  search: own(({ query, times = 1 }) => ({ found: query.repeat(times) })),
  shout: own(() => "hey", { toModelOutput: () => ({ type: "text", value: "HEY" }) }),
  broken: own(() => Promise.reject(new Error("No database"))),
  hang: own(() => new Promise(() => {})),
};

async function generate(source, options) {
  const result = await generateText({
    model,
    prompt: "Go",
    tools: await deviceTools(source, options),
    stopWhen: stepCountIs(5),
    abortSignal: abort.signal,
  });
  return result.text;
}

const bridge = new Bridge({ url: process.env.URL, apiKey: process.env.API_KEY });
const { name, lease, steps, perTurn, ownLoop, ...options } = JSON.parse(process.argv[2]);
if (!name) {
  print(
    await generate(bridge, options).catch((error) => ({
      threw: error.name,
      message: error.message,
    })),
  );
} else if (ownLoop) {
  const neverEnd = () => new Promise(() => {}); // the turn's end would cancel its calls too
  await runAgent((turn) => generate(turn, options).catch(neverEnd), bridge, { name });
} else {
  if (steps) options.stopWhen = stepCountIs(steps);
  if (perTurn) {
    options.perTurn = async (turn) => ({ system: `You help ${turn.userId}.` });
    options.pageContext = (turn) => `They are on ${turn.context.path}.`;
    options.prepareStep = ({ stepNumber }) => ({ activeTools: stepNumber ? ["echo"] : undefined });
  }
  await runAgent(answerWith({ model, tools, ...options }), bridge, { name, lease });
}
