/** The app's server side: device tokens for the page, and the agent. */

import { Bridge, runAgent } from "toolbridge-agent";
import { answerWith } from "toolbridge-agent/ai-sdk";
import type { Connect } from "vite";
import { model, modelLabel } from "./model.js";

const SYSTEM = `You are the copilot of a task board. Be brief, and write plain text.
Some tools exist in one view only: open that view first.
To add a task whose owner you do not know, use ask_for_task.`;

export function createApp(backend: { url: string; apiKey: string }) {
  const bridge = new Bridge(backend);

  const routes: Connect.NextHandleFunction = (request, response, next) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://app");
    if (pathname === "/api/model") return response.end(modelLabel);
    if (pathname !== "/api/token" || request.method !== "POST") return next();
    // A real app takes the user from its session. Here everyone is Mia.
    bridge
      .token("mia", searchParams.get("install") ?? "")
      .then((token) => response.end(token), next);
  };

  const agent = answerWith({ model, system: SYSTEM });
  return { routes, modelLabel, run: (signal: AbortSignal) => runAgent(agent, bridge, { signal }) };
}
