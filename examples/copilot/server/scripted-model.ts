/** Dresses script.ts as a model of the AI SDK, so that the agent is the same with a real one. */

import { randomUUID } from "node:crypto";
import { type LanguageModel, simulateReadableStream } from "ai";
import { type Request, script } from "./script.js";

type Model = Extract<LanguageModel, { specificationVersion: "v3" }>;
type Prompt = Parameters<Model["doStream"]>[0]["prompt"];
type Chunk =
  Awaited<ReturnType<Model["doStream"]>>["stream"] extends ReadableStream<infer T> ? T : never;

/** Takes apart what `answerWith` put together: the page's context, the text and the files. */
function requestIn(message: Prompt[number] | undefined): Request {
  const request: Request = { text: "", page: {} };
  for (const part of message?.role === "user" ? message.content : []) {
    const text = part.type === "text" ? part.text : "Attachment (not text):";
    const [, page, said] = /<page_context>(.*?)<\/page_context>(.*)/s.exec(text) ?? [];
    if (page) Object.assign(request, { page: JSON.parse(page), text: said?.trim() });
    else if (text.startsWith("Attachment (")) request.attached = text.replace(/.*\n?/, "");
  }
  return request;
}

/** A model keeps no state, so each step plays the script again with the results so far. */
function nextStep(prompt: Prompt): string | [tool: string, input: object] {
  const asked = prompt.findLastIndex(({ role }) => role === "user");
  const running = script(requestIn(prompt[asked]));
  let step = running.next();
  for (const message of prompt.slice(asked)) {
    for (const part of message.role === "tool" ? message.content : []) {
      if (part.type !== "tool-result") continue;
      const { output } = part;
      if (output.type === "json") step = running.next(output.value);
      else if (output.type === "text") step = running.next(parsed(output.value));
      else return "That did not go through, so I changed nothing.";
    }
  }
  return step.value;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function chunksOf(step: ReturnType<typeof nextStep>): Chunk[] {
  const id = randomUUID();
  const finish = (unified: "stop" | "tool-calls"): Chunk => ({
    type: "finish",
    finishReason: { unified, raw: undefined },
    usage: {
      inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: 0, text: 0, reasoning: 0 },
    },
  });
  if (typeof step !== "string") {
    const [toolName, input] = [step[0], JSON.stringify(step[1])];
    return [{ type: "tool-call", toolCallId: id, toolName, input }, finish("tool-calls")];
  }
  const words = step.split(/(?<= )/).map((delta): Chunk => ({ type: "text-delta", id, delta }));
  return [{ type: "text-start", id }, ...words, { type: "text-end", id }, finish("stop")];
}

export const scriptedModel: Model = {
  specificationVersion: "v3",
  provider: "example",
  modelId: "scripted",
  supportedUrls: {},
  doGenerate: () => Promise.reject(Error("The scripted model only streams.")),
  doStream: async ({ prompt }) => ({
    stream: simulateReadableStream({ chunks: chunksOf(nextStep(prompt)), chunkDelayInMs: 25 }),
  }),
};
