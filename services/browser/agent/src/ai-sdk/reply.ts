/** Follows a model's stream: says its text, shows its parts, and remembers its messages. */

import type { TextStreamPart, ToolCallPart, ToolSet } from "ai";
import { isRefusal } from "../errors.js";
import type { Turn } from "../index.js";
import { errorOutput, type ToolOutput, textOutput } from "./messages.js";
import { endingOf } from "./notes.js";
import type { Parts } from "./parts.js";
import { type Content, FORMAT, type Result, type Step, withinLimit } from "./record.js";
import { type DeviceToolOutput, outputForModel } from "./tools.js";

type Event<Type = string> = TextStreamPart<ToolSet> & { type: Type };
type Written = Content & { type: "text" | "reasoning" };

/** It builds the messages itself, because the AI SDK has none for a step that has not ended. */
export class Reply {
  readonly #steps: Step[] = [];
  readonly #blocks = new Map<string, Written>();
  /** The calls that have no result yet. The model's ids for them can repeat. */
  readonly #open = new Map<ToolCallPart, Result>();
  #step: Step = { content: [], results: [] };
  #endsInWord = false;
  #isNewParagraph = false;
  #stored = "";

  constructor(
    private readonly turn: Turn,
    private readonly parts: Parts,
    private readonly ownTools: ToolSet,
    private readonly isDeviceTool: (name: string) => boolean,
    private readonly remembers: boolean,
  ) {}

  async read(event: Event): Promise<void> {
    switch (event.type) {
      case "start-step":
        this.#step = { content: [], results: [] };
        this.#steps.push(this.#step);
        this.#isNewParagraph = true;
        return;
      case "text-start":
      case "text-end":
        return this.#write("text", event);
      case "text-delta":
        this.#write("text", event);
        return this.#say(event.text);
      case "reasoning-start":
        return this.#write("reasoning", event);
      case "reasoning-delta":
        this.#write("reasoning", event);
        return this.parts.reason(event.text);
      case "reasoning-end":
        this.#write("reasoning", event);
        return this.parts.endReasoning();
      case "tool-call":
        return this.#asked(event);
      case "tool-result":
      case "tool-error":
        return this.#returned(event);
      case "finish-step":
        if (event.finishReason === "error") throw new Error("The model ended with an error.");
        return this.#remember();
      case "error":
        throw event.error;
      case "abort":
        throw new DOMException("The model's run was aborted.", "AbortError");
    }
    // Since version 7 a provider can send content of its own, and expects it back.
    const { providerMetadata, ...custom } = event as { type: string; providerMetadata?: object };
    if (custom.type === "custom") {
      this.#step.content.push({ ...custom, providerOptions: providerMetadata } as Content);
    }
  }

  #write(type: Written["type"], event: Event<`${Written["type"]}-${"start" | "delta" | "end"}`>) {
    const key = `${type} ${event.id}`;
    if (event.type.endsWith("start")) {
      const started: Written = { type, text: "" };
      this.#blocks.set(key, started);
      this.#step.content.push(started);
    }
    const block = this.#blocks.get(key);
    if (!block) return;
    if ("text" in event) block.text += event.text;
    block.providerOptions = event.providerMetadata ?? block.providerOptions;
  }

  async #say(text: string): Promise<void> {
    if (!text) return;
    await this.parts.endReasoning();
    this.turn.say(this.#isNewParagraph && this.#endsInWord ? `\n\n${text}` : text);
    this.#isNewParagraph = false;
    this.#endsInWord = /\S/.test(text.slice(-1));
  }

  async #asked(event: Event<"tool-call">): Promise<void> {
    const { type, toolCallId, toolName, providerExecuted, providerMetadata } = event;
    // Providers refuse a history in which a call's arguments are no object.
    const input = event.invalid && typeof event.input !== "object" ? {} : event.input;
    const call = { type, toolCallId, toolName, input, providerExecuted };
    const [asked, result] = [{ ...call, providerOptions: providerMetadata }, {}];
    this.#step.content.push(asked);
    this.#open.set(asked, result);
    if (!providerExecuted) this.#step.results.push(result);
    await this.#remember();
    await this.parts.endReasoning();
    // A device's call shows as a step.
    if (!this.isDeviceTool(toolName)) await this.parts.startTool(asked, event.input);
  }

  async #returned(event: Event<"tool-result" | "tool-error">): Promise<void> {
    if (event.type === "tool-result" && event.preliminary) return;
    const { toolCallId, toolName } = event;
    const alike = [...this.#open].filter(
      ([call]) => call.toolCallId === toolCallId && call.toolName === toolName,
    );
    const found = alike.find(([call]) => call.input === event.input) ?? alike[0];
    if (!found) return;
    const [call, result] = found;
    const output = await this.#outputOf(event);
    this.#open.delete(call);
    if (call.providerExecuted) {
      const providerOptions = event.providerMetadata;
      this.#step.content.push({
        type: "tool-result",
        toolCallId,
        toolName,
        output,
        providerOptions,
      });
    } else if (event.type === "tool-result" && this.isDeviceTool(toolName)) {
      const { callId, parts } = event.output as DeviceToolOutput;
      // The history has a call's text, and a late result too, but no attachments.
      Object.assign(result, { callId, output: parts || !callId ? output : undefined });
    } else result.output = output;
    await this.#remember();
    await this.parts.endTool(call, output);
  }

  async #outputOf(event: Event<"tool-result" | "tool-error">): Promise<ToolOutput> {
    const { toolCallId, toolName, input } = event;
    if (event.type === "tool-error") {
      if (isRefusal(event.error, "not_claimed")) throw event.error;
      if (!event.providerExecuted) return errorOutput(event.error);
      return { type: "error-json", value: event.error ?? null } as ToolOutput;
    }
    const { output } = event;
    if (this.isDeviceTool(toolName) && !event.providerExecuted) return outputForModel(output);
    const own = await this.ownTools[toolName]?.toModelOutput?.({ toolCallId, input, output });
    if (own) return own;
    return typeof output === "string"
      ? textOutput(output)
      : { type: "json", value: output ?? null };
  }

  /** After each call and result, since nothing can be stored once the turn has been stopped. */
  async #remember(): Promise<void> {
    const { turn } = this;
    if (!this.remembers) return;
    const note = turn.trigger ? endingOf(turn, turn.trigger) : undefined;
    try {
      const record = withinLimit({
        format: FORMAT,
        steps: this.#steps,
        replyBytes: turn.replyBytes,
        note,
      });
      const json = JSON.stringify(record);
      if (json !== this.#stored) await turn.remember(JSON.parse(json));
      this.#stored = json;
    } catch (error) {
      if (turn.signal.aborted || isRefusal(error, "not_claimed", "unavailable")) throw error;
      // Later turns still have what was stored before, and the rest as text and calls.
      console.warn(`toolbridge: history_not_kept: some of the reply ${turn.replyId} is left out.`);
    }
  }
}
