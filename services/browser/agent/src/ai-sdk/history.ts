/** A turn's history as the AI SDK's messages: as remembered, or else as text and calls. */

import { type ModelMessage, modelMessageSchema, type ToolCallPart } from "ai";
import { utf8 } from "../../../src/sdk/bytes.js";
import type { Call, CallResult, Message, Turn } from "../index.js";
import { textOf } from "../json.js";
import { withNames } from "../observations.js";
import { fileReader } from "./contents.js";
import { fromPerson, type ToolOutput, textOutput } from "./messages.js";
import { followUpNote, type NameOf, namesInHistory } from "./notes.js";
import { type Content, callsOf, FORMAT, type Result, type TurnRecord } from "./record.js";

const UNFINISHED =
  "Error (interrupted): The turn ended before this call did. The tool may have run.";

/** `context` goes before what the turn is to answer. */
export async function historyForModel(turn: Turn, context: string): Promise<ModelMessage[]> {
  const { bridge, history, signal, trigger } = turn;
  const withContext = (text: string) => (context ? `${context}\n\n${text}` : text);
  const read = fileReader(bridge, signal);
  const resultsOf = resultsByReply(history);
  const nameOf = namesInHistory(turn);
  const whole = new Map<string, ModelMessage[]>();
  // These replies' results are shown with the reply, or at the end for this turn's own.
  const shownElsewhere = new Set<Call["message_id"]>([turn.replyId]);
  // Backwards, so that the latest messages get their files as content first.
  for (const message of history.toReversed()) {
    if (message.role === "user") {
      const text = withNames(message.text, message.files);
      const isAsked = !trigger && message.id === turn.messageId;
      const said = fromPerson(isAsked ? withContext(text) : text, await read(message.files));
      whole.set(message.id, [said]);
    } else if (message.data) {
      const replayed = remembered(message, resultsOf.get(message.id) ?? [], nameOf);
      if (!replayed) continue;
      whole.set(message.id, replayed);
      shownElsewhere.add(message.id);
    }
  }

  const messages = history.flatMap(({ id, text, result }): ModelMessage[] => {
    if (!result) return whole.get(id) ?? (text ? [{ role: "assistant", content: text }] : []);
    return shownElsewhere.has(result.call.message_id) ? [] : callAndResult(result, nameOf);
  });
  if (trigger) {
    const { text, observation } = await bridge.resultOf(trigger, { signal });
    const files = await fileReader(bridge, signal)(observation.files);
    const note = withContext(followUpNote(turn, trigger, text));
    messages.push(fromPerson(note, [...(observation.attachments ?? []), ...files]));
  }
  const earlierAttempt = resultsOf.get(turn.replyId) ?? [];
  return [...messages, ...earlierAttempt.flatMap((result) => callAndResult(result, nameOf))];
}

/** Returns nothing if the reply's data is not this adapter's, or cannot be read. */
function remembered(
  reply: Message,
  made: CallResult[],
  nameOf: NameOf,
): ModelMessage[] | undefined {
  if ((reply.data as TurnRecord).format !== FORMAT) return;
  try {
    const messages = [...replay(reply, made, nameOf)];
    // What another version of the AI SDK wrote could fail every later turn.
    for (const message of messages) modelMessageSchema.parse(message);
    return messages;
  } catch {
    console.warn(`toolbridge: history_unreadable: the reply ${reply.id} is given as text.`);
  }
}

function* replay(reply: Message, made: CallResult[], nameOf: NameOf): Generator<ModelMessage> {
  const record: TurnRecord = plainJson(reply, "data");
  const byId = new Map<Result["callId"], CallResult>(made.map((each) => [each.call.id, each]));
  if (record.note) yield fromPerson(record.note);
  for (const unasked of linkOpenCalls(record, made, nameOf)) yield* callAndResult(unasked, nameOf);

  // A provider refuses a call of its own that has no result.
  const parts = record.steps.flatMap((step) => step.content);
  const isWhole = (part: Content) =>
    part.type !== "tool-call" ||
    !part.providerExecuted ||
    parts.some((other) => other.type === "tool-result" && other.toolCallId === part.toolCallId);
  for (const step of record.steps) {
    const [content, calls] = [step.content.filter(isWhole), callsOf(step)];
    if (content.length) yield { role: "assistant", content };
    for (const [at, result] of step.results.entries()) {
      const [call, device] = [calls[at], byId.get(result.callId)];
      if (call) yield returned(call, outputOf(result, device));
      else if (device) yield* callAndResult(device, nameOf); // its response did not fit
    }
  }
  // What was being written when the turn was stopped, or failed.
  const rest = new TextDecoder().decode(utf8(reply.text).subarray(record.replyBytes)).trim();
  if (rest) yield { role: "assistant", content: rest };
}

/**
 * Finds the calls that were open when the record was stored, and returns those left over.
 * They are an earlier attempt's, or were made by a server-side tool.
 */
function linkOpenCalls({ steps }: TurnRecord, made: CallResult[], nameOf: NameOf): CallResult[] {
  const linked = new Set(steps.flatMap((step) => step.results).map((result) => result.callId));
  for (const step of steps) {
    for (const [at, { toolName, input }] of callsOf(step).entries()) {
      const result = step.results[at];
      if (!result || result.output || result.callId) continue;
      const alike = made
        .map(({ call }) => call)
        .filter((call) => !linked.has(call.id) && nameOf(call) === toolName);
      // The backend may have repaired the arguments.
      const same = alike.find((call) => textOf(call, "arguments") === JSON.stringify(input));
      result.callId = (same ?? alike.at(-1))?.id;
      linked.add(result.callId);
    }
  }
  return made.filter(({ call }) => !linked.has(call.id));
}

function outputOf({ output, callId }: Result, device?: CallResult): ToolOutput {
  // A call that names files is taken from the history, since they may have been deleted.
  if (output && !device?.call.files?.length) return output;
  if (device) return textOutput(device.text, device.isError);
  return callId ? textOutput("The result is no longer kept.") : textOutput(UNFINISHED, true);
}

function callAndResult({ call, text, isError }: CallResult, nameOf: NameOf): ModelMessage[] {
  const asked: ToolCallPart = {
    type: "tool-call",
    toolCallId: call.id,
    toolName: nameOf(call),
    input: plainJson(call, "arguments"),
  };
  return [{ role: "assistant", content: [asked] }, returned(asked, textOutput(text, isError))];
}

function returned(call: ToolCallPart, output: ToolOutput): ModelMessage {
  const { toolCallId, toolName, providerOptions } = call;
  const result = { type: "tool-result", toolCallId, toolName, output, providerOptions } as const;
  return { role: "tool", content: [result] };
}

function resultsByReply(history: Message[]): Map<Call["message_id"], CallResult[]> {
  const byReply = new Map<Call["message_id"], CallResult[]>();
  for (const { result } of history) {
    if (!result) continue;
    const results = byReply.get(result.call.message_id) ?? [];
    results.push(result);
    byReply.set(result.call.message_id, results);
  }
  return byReply;
}

/** Without bigints, which a provider's client could not send. */
const plainJson = <T extends object>(holder: T, key: keyof T & string) =>
  JSON.parse(textOf(holder, key));
