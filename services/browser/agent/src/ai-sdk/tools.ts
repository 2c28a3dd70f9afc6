/** A person's device tools as a tool set of the AI SDK. */

import { jsonSchema, type Tool as ModelTool } from "ai";
import { checkOptions } from "../checks.js";
import { isRefusal, Refused, SetupError } from "../errors.js";
import { type Bridge, type Call, type Tool, Turn } from "../index.js";
import { observe } from "../observations.js";
import { briefly } from "../signals.js";
import { aliasesOf, type ToolFilter, toolFilter } from "../tool-names.js";
import { fileReader, type Piece, piecesOf } from "./contents.js";
import { contentOutput, type ToolOutput, textOutput } from "./messages.js";
import { descriptionForModel, parametersForModel } from "./schemas.js";

const MOST_FOR_OPENAI = 128;
const warnedOf = new Set<number>();

/** Whose tools, and which. A turn names its own user, install and conversation. */
export interface DeviceToolOptions extends ToolFilter {
  userId?: string;
  installId?: string | null;
  conversationId?: string | null;
  /** Seconds for each call, in place of the tool's own. */
  timeout?: number | null;
  /** With a turn: the end of an `async` tool's call starts another. */
  followUp?: boolean;
  /** A JSON object that is kept with each call. */
  metadata?: object | null;
}

/** What came of a call. The model reads `parts` if there are any, and else `text`. */
export interface DeviceToolOutput {
  text: string;
  isError: boolean;
  /** Absent if the request was refused. */
  callId?: string;
  /** The text with the attachments and small files. */
  parts?: Piece[];
}

export type DeviceToolSet = Record<string, ModelTool<Record<string, unknown>, DeviceToolOutput>>;

const TARGET = ["userId", "installId", "conversationId"] as const;

/** The tools that a turn's sender has now, or with a Bridge those of `userId`. */
export async function deviceTools(
  source: Bridge | Turn,
  options: DeviceToolOptions = {},
): Promise<DeviceToolSet> {
  checkOptions(
    "deviceTools",
    options,
    ...TARGET,
    "tags",
    "names",
    "timeout",
    "followUp",
    "metadata",
  );
  const { userId, installId } = options;
  if (source instanceof Turn) {
    const named = TARGET.find((name) => options[name] != null);
    if (named) throw new SetupError(`A turn's calls go to its sender. Leave out \`${named}\`.`);
    return toolSet(source, await source.refreshTools(), options);
  }
  if (!userId) throw new SetupError("Say whose tools these are: pass `userId`.");
  if (options.followUp) {
    throw new SetupError("`followUp` starts a turn, so it needs a Turn in place of a Bridge.");
  }
  return toolSet(source, await source.tools({ userId, installId }), options);
}

/** Each call waits for `ready` first. */
export function toolSet(
  source: Bridge | Turn,
  tools: Tool[],
  options: DeviceToolOptions,
  ready?: () => Promise<void>,
): DeviceToolSet {
  const kept = tools.filter(toolFilter(options));
  const aliases = aliasesOf(kept.map((tool) => tool.name));
  warnIfTooMany(kept.length);
  const offer = (tool: Tool): DeviceToolSet[string] => ({
    description: descriptionForModel(tool),
    // The backend checks the arguments, and the model hears of any mistake.
    inputSchema: jsonSchema(parametersForModel(tool)),
    async execute(input, { abortSignal }) {
      await ready?.();
      return run(source, tool, input, options, abortSignal);
    },
    toModelOutput: ({ output }) => outputForModel(output),
  });
  return Object.fromEntries(kept.map((tool) => [aliases.get(tool.name), offer(tool)]));
}

export function outputForModel({ text, isError, parts }: DeviceToolOutput): ToolOutput {
  return parts ? contentOutput(parts) : textOutput(text, isError);
}

async function run(
  source: Bridge | Turn,
  tool: Tool,
  input: object,
  options: DeviceToolOptions,
  signal?: AbortSignal,
): Promise<DeviceToolOutput> {
  const bridge = source instanceof Turn ? source.bridge : source;
  const { userId = "", installId, conversationId, timeout, metadata } = options;
  const target = { userId, installId, conversationId };
  const request = { ...target, timeout, metadata, signal, cancelOnAbort: true };
  try {
    const call = await (source instanceof Turn
      ? callInTurn(source, tool, input, options, signal)
      : source.call(tool.name, input, request));
    const { text, isError, observation } = await bridge.resultOf(call, { signal });
    const files = await fileReader(bridge, signal)(observation.files);
    const attachments = [...(observation.attachments ?? []), ...files];
    const more = attachments.length > 0 && { parts: piecesOf(text, attachments) };
    return { text, isError, callId: call.id, ...more };
  } catch (error) {
    // With `not_claimed` the turn is over, and so is its model's run.
    if (!(error instanceof Refused) || isRefusal(error, "not_claimed")) throw error;
    return { text: observe(error).text, isError: true };
  }
}

/**
 * The turn names the call, so that it is found again after a crash. Unlike `Turn.call`, this cancels
 * the call if `signal` aborts while the turn goes on.
 */
async function callInTurn(
  turn: Turn,
  tool: Tool,
  input: object,
  { timeout, followUp, metadata }: DeviceToolOptions,
  signal = turn.signal,
): Promise<Call> {
  const { bridge } = turn;
  signal.throwIfAborted();
  followUp &&= tool.mode === "async" && (await bridge.connection.hasLevel2(signal));
  const call = await turn.submit(tool.name, input, { timeout, followUp, metadata });
  try {
    return await turn.waitIfBlocking(call, signal);
  } catch (error) {
    // A turn that is handed on leaves its calls to the next process.
    const isAbandoned = signal.aborted && !turn.signal.aborted;
    if (isAbandoned) await briefly((signal) => bridge.cancel(call.id, { signal }));
    throw error;
  }
}

function warnIfTooMany(count: number): void {
  if (count <= MOST_FOR_OPENAI || warnedOf.has(count)) return;
  warnedOf.add(count);
  console.warn(
    `toolbridge: too_many_tools: OpenAI refuses a request with over ${MOST_FOR_OPENAI} tools. ` +
      `All ${count} are offered; narrow them with \`tags\` or \`names\`.`,
  );
}
