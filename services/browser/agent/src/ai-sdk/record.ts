/** A turn's messages as they are remembered, grouped so that no call loses its result. */

import type { AssistantContent, ToolCallPart } from "ai";
import { MAX_REMEMBERED_BYTES } from "../turns/turn.js";
import { isError, type ToolOutput, textOf, textOutput } from "./messages.js";
import { clipped, isStorable, KIB, sizeOf } from "./values.js";

export const FORMAT = "ai-sdk/1";
const RESULT_SIZES = [128 * KIB, 32 * KIB, 8 * KIB, 2 * KIB, 512];

export type Content = Exclude<AssistantContent, string>[number];

/** What came of a call: its `output`, else what the history says of `callId`. Empty while open. */
export interface Result {
  output?: ToolOutput;
  callId?: string;
}

/** One response of the model, and a result for each of its `callsOf`, in their order. */
export interface Step {
  content: Content[];
  results: Result[];
}

export interface TurnRecord {
  format: typeof FORMAT;
  steps: Step[];
  /** How much of the reply's text the steps cover. */
  replyBytes: number;
  /** What started a follow-up. */
  note?: string;
}

/** A step's calls, except those that the provider runs: the response has their results. */
export function callsOf(step: Step): ToolCallPart[] {
  return step.content
    .filter((part) => part.type === "tool-call")
    .filter((c) => !c.providerExecuted);
}

/** A copy within the limit, if there can be one. */
export function withinLimit(record: TurnRecord): TurnRecord | null {
  const steps = record.steps.map((step) => ({
    content: step.content.filter((part) => part.type !== "text" || part.text),
    results: step.results.map((result) => ({ ...result })),
  }));
  const copy = { ...record, steps };
  for (const _ of dropParts(steps)) if (sizeOf(copy) <= MAX_REMEMBERED_BYTES) return copy;
  return null;
}

/** Drops parts, least important first. Yields once all can be stored, and after each drop. */
function* dropParts(steps: Step[]): Generator<void> {
  const results = steps.flatMap((step) => step.results);
  for (const result of results) if (!isStorable(result)) cut(result, MAX_REMEMBERED_BYTES);
  for (const step of steps) if (!isStorable(step.content)) keepOnlyText(step);
  yield;
  for (const result of results) {
    if (result.callId && result.output) {
      result.output = undefined;
      yield;
    }
  }
  for (const most of RESULT_SIZES) {
    for (const result of results) if (sizeOf(result) > most) yield cut(result, most);
  }
  for (const step of [...steps].sort((a, b) => sizeOf(b) - sizeOf(a))) yield keepOnlyText(step);
}

function cut(result: Result, mostBytes: number): void {
  if (!result.output) return;
  const text = clipped(textOf(result.output), mostBytes);
  const note = "The result is not text, and is no longer kept.";
  result.output = textOutput(text || note, isError(result.output));
}

/** A response is kept whole or not at all, because a provider may have signed it. */
function keepOnlyText(step: Step): void {
  const text = step.content.map((part) => (part.type === "text" ? part.text : "")).join("");
  step.content = text ? [{ type: "text", text: clipped(text, MAX_REMEMBERED_BYTES) }] : [];
  step.results = step.results.filter((result) => result.callId).map(({ callId }) => ({ callId }));
}
