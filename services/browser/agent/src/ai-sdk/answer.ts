/** Answers turns with a model of the AI SDK. */

import { stepCountIs, streamText, type ToolSet } from "ai";
import { checkSpelling } from "../checks.js";
import { type Agent, SetupError, type Turn } from "../index.js";
import { follow } from "../signals.js";
import { ChangingTools } from "./changing-tools.js";
import { historyForModel } from "./history.js";
import { contextForModel, type PageContext } from "./notes.js";
import { Parts, SHOWN, type Shown } from "./parts.js";
import { Reply } from "./reply.js";

const MAX_STEPS = 20;

/** The options of `streamText`, without those that the turn gives. */
export type ModelOptions = Omit<
  Parameters<typeof streamText<ToolSet>>[0],
  "prompt" | "messages" | "abortSignal"
>;

export interface AnswerOptions extends ModelOptions {
  /** Options that depend on the turn. Its `tools` are added, and the rest replace those here. */
  perTurn?: (turn: Turn) => Partial<ModelOptions> | Promise<Partial<ModelOptions>>;
  /** Whether the model gets `turn.context`, or a function that words it. Defaults to true. */
  pageContext?: PageContext;
  /** What every member sees of the agent's own work. Defaults to `["tools"]`. */
  parts?: readonly Shown[];
  /** When an `async` device tool ends, start a turn. */
  followUp?: boolean;
  /** Keep the model's whole history, as the reply's `data`. Defaults to true. */
  remember?: boolean;
}

/** An agent for `runAgent`: the model gets each turn's history and tools, and its text streams. */
export function answerWith(options: AnswerOptions): Agent {
  checkSpelling("answerWith", options, "perTurn", "pageContext", "followUp");
  const {
    perTurn,
    pageContext = true,
    parts: wanted,
    followUp,
    remember = true,
    ...fixed
  } = options;
  const shown = [wanted ?? ("tools" as const)].flat();
  const unknown = shown.find((each) => !SHOWN.includes(each));
  if (unknown) throw new SetupError(`\`parts\` takes ${SHOWN.join(", ")}, not "${unknown}".`);
  if (!options.model) throw new SetupError("answerWith needs a `model`: answerWith({ model }).");

  return async (turn) => {
    const more = await perTurn?.(turn);
    const given = { ...fixed, ...more, tools: { ...fixed.tools, ...more?.tools } };
    const messages = await historyForModel(turn, await contextForModel(turn, pageContext));
    // A backend at level 1 has neither parts nor private data.
    const hasLevel2 = await turn.bridge.connection.hasLevel2(turn.signal);
    const parts = new Parts(turn, hasLevel2 ? shown : []);
    const device = new ChangingTools(turn, given.tools, followUp);
    const reply = new Reply(turn, parts, given.tools, device.has, hasLevel2 && remember);
    const run = follow(turn.signal);
    try {
      const { fullStream } = streamText({
        ...given,
        messages,
        tools: device.tools,
        abortSignal: run.signal,
        stopWhen: given.stopWhen ?? stepCountIs(MAX_STEPS),
        onError: given.onError ?? (() => {}), // the default logs the text, and the prompt with it
        async prepareStep(step) {
          if (step.stepNumber > 0) device.offer(await turn.refreshTools());
          return given.prepareStep?.(step);
        },
      });
      for await (const event of fullStream) {
        await reply.read(event);
        if (event.type === "tool-call" && !event.invalid) device.release(event.toolName);
      }
    } finally {
      run.abort();
      run.release();
      await parts.close();
    }
  };
}
