/** Shows a conversation's members an agent's server-side tool calls and reasoning, as parts. */

import type { ToolCallPart } from "ai";
import type { Turn } from "../index.js";
import { isError, type ToolOutput, textOf } from "./messages.js";
import { clipped, isStorable, KIB, sizeOf } from "./values.js";

export const SHOWN = ["tools", "arguments", "output", "reasoning"] as const;
export type Shown = (typeof SHOWN)[number];

const MAX_NAME_BYTES = 256;
const MAX_REASONING_BYTES = 63 * KIB;
const MAX_FIELD_BYTES = 31 * KIB; // for each of the arguments and the output
// Each update logs the whole text again, so it waits for some time and for some growth.
const REASONING_MS = 250;
const REASONING_GROWTH = 1.2;

export class Parts {
  readonly #turn: Turn;
  readonly #shown: readonly Shown[];
  readonly #running = new Map<ToolCallPart, { id: string; data: object }>();
  #reasoning: { id?: string; text: string; sent: number } = { text: "", sent: 0 };
  #reasoningSentAt = -Infinity;

  constructor(turn: Turn, shown: readonly Shown[]) {
    this.#turn = turn;
    this.#shown = shown;
  }

  async startTool(call: ToolCallPart, input: unknown): Promise<void> {
    if (this.#shown.every((each) => each === "reasoning")) return;
    const data = {
      name: clipped(call.toolName, MAX_NAME_BYTES),
      status: "running",
      ...(this.#shown.includes("arguments") && { arguments: argumentsOf(input) }),
    };
    // The turn numbers new parts, so their ids are unique whatever the model's are.
    this.#running.set(call, { id: await this.#turn.emit("tool", data), data });
  }

  /** Does nothing for a call that was not started here, such as a device's. */
  async endTool(call: ToolCallPart, output?: ToolOutput): Promise<void> {
    const running = this.#running.get(call);
    if (!running) return;
    this.#running.delete(call);
    const data = {
      ...running.data,
      status: !output || isError(output) ? "failed" : "completed",
      ...(output &&
        this.#shown.includes("output") && { output: clipped(textOf(output), MAX_FIELD_BYTES) }),
    };
    await this.#turn.emit("tool", data, { id: running.id });
  }

  async reason(more: string): Promise<void> {
    const reasoning = this.#reasoning;
    if (!this.#shown.includes("reasoning") || reasoning.text.length > MAX_REASONING_BYTES) return;
    reasoning.text += more;
    const hasGrown = reasoning.text.length > reasoning.sent * REASONING_GROWTH;
    if (hasGrown && performance.now() >= this.#reasoningSentAt + REASONING_MS) {
      await this.#sendReasoning();
    }
  }

  async endReasoning(): Promise<void> {
    await this.#sendReasoning();
    this.#reasoning = { text: "", sent: 0 };
  }

  /** A call that is still running will not end now. */
  async close(): Promise<void> {
    await this.endReasoning();
    for (const call of this.#running.keys()) await this.endTool(call);
  }

  async #sendReasoning(): Promise<void> {
    const reasoning = this.#reasoning;
    if (reasoning.text.length === reasoning.sent) return;
    reasoning.sent = reasoning.text.length;
    this.#reasoningSentAt = performance.now();
    const data = { text: clipped(reasoning.text, MAX_REASONING_BYTES) };
    reasoning.id = await this.#turn.emit("reasoning", data, { id: reasoning.id });
  }
}

function argumentsOf(input: unknown): unknown {
  if (isStorable(input) && sizeOf(input) <= MAX_FIELD_BYTES) return input;
  return clipped(typeof input === "string" ? input : JSON.stringify(input), MAX_FIELD_BYTES);
}
