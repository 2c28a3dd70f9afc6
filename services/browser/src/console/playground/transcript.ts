/** Draws a conversation's messages. Rows are kept between draws, and with them focus and forms. */

import type { Call, Conversation, Device, Message, Part } from "../../sdk/index.js";
import type { Api } from "../api.js";
import { arrange, fill, h } from "../dom.js";
import { took } from "../format.js";
import { icon } from "../icons.js";
import { linkTo } from "../page.js";
import { outputBlock, readCall } from "../payloads.js";
import { badge, button, folded, jsonBlock, notice } from "../widgets.js";
import type { Question } from "./questions.js";

class Step {
  readonly #name = h("a", "mono");
  readonly #state = h("span", "row");
  readonly #remark = h("p", "muted");
  readonly #extras = h("div", "step-extras");
  readonly #output: HTMLElement;
  readonly element = h(
    "div",
    "step",
    h("div", "row spread", h("span", "row", icon("tool"), this.#name), this.#state),
    this.#remark,
    this.#extras,
  );
  #call?: Call;

  constructor(api: Api, id: string) {
    this.#name.href = linkTo("calls", { id });
    // A conversation's log has no outputs, so the console's key reads this one.
    const load = async () => [outputBlock(await readCall(api, id, "all"))];
    this.#output = folded("Output, which only the agent gets", load);
  }

  show(call: Call, question?: Question, remark?: string): void {
    const output = call.state === "completed" ? [this.#output] : [];
    arrange(this.#extras, question ? [question.element] : output);
    if (call === this.#call) return;
    this.#call = call;
    fill(this.#name, call.tool);
    fill(this.#state, h("span", "muted", took(call)), badge(call.state));
    const progress = call.state === "running" && call.progress?.message;
    fill(this.#remark, remark ?? call.error?.message ?? call.summary ?? progress);
  }
}

export class Transcript {
  readonly element = h("div", { class: "rows", role: "log", "aria-label": "Conversation" });
  readonly #api: Api;
  readonly #device: Device;
  readonly #conversation: Conversation;
  readonly #steps = new Map<string, Step>();
  /** The SDK makes a new object of whatever changes, so a row lasts as long as its object. */
  readonly #rows = new WeakMap<Message | Part, HTMLElement>();

  constructor(api: Api, device: Device, conversation: Conversation) {
    this.#api = api;
    this.#device = device;
    this.#conversation = conversation;
  }

  /** A question whose call is not in the log gets a step at the end, for as long as it is open. */
  draw(questions: Question[]): void {
    const unplaced = new Map(questions.map((question) => [question.call.id, question]));
    const rows: HTMLElement[] = [];
    for (const message of this.#conversation.messages) {
      for (const part of message.parts) {
        if ("call" in part) {
          rows.push(this.#step(part.call, unplaced.get(part.call.id), this.#elsewhere(part.call)));
          unplaced.delete(part.call.id);
          continue;
        }
        const row = this.#kept(part, () =>
          "text" in part
            ? h("p", `message ${message.role}`, part.text)
            : h("details", "part", h("summary", {}, part.type), jsonBlock(part.data)),
        );
        row.ariaBusy = String(message.status === "streaming" || message.status === "pending");
        rows.push(row);
      }
      if (["pending", "failed", "stopped"].includes(message.status)) {
        rows.push(this.#kept(message, () => this.#status(message)));
      }
    }
    for (const question of unplaced.values()) {
      const isOwn = question.call.conversation_id === this.#conversation.id;
      const remark = isOwn ? undefined : "This call is from outside the chat.";
      rows.push(this.#step(question.call, question, remark));
    }
    arrange(this.element, rows);
  }

  /** Says why an open step has no controls here. */
  #elsewhere({ install_id, finished_at, state, progress }: Call): string | undefined {
    const own = this.#device.installId;
    if (finished_at || !install_id || !own || install_id === own) return undefined;
    if (state === "running") return progress?.message ?? "This step runs on another device.";
    return "This step waits for another device.";
  }

  #kept(source: Message | Part, make: () => HTMLElement): HTMLElement {
    const row = this.#rows.get(source) ?? make();
    this.#rows.set(source, row);
    return row;
  }

  #step(call: Call, question?: Question, remark?: string): HTMLElement {
    const step = this.#steps.get(call.id) ?? new Step(this.#api, call.id);
    this.#steps.set(call.id, step);
    step.show(call, question, remark);
    return step.element;
  }

  #status({ id, role, status, error, parts }: Message): HTMLElement {
    if (status === "pending") return h("p", "muted sending", "Sending");
    if (status === "stopped") return h("p", "muted", "Stopped");
    if (role === "assistant") return notice("The agent failed", error);
    const text = parts.map((part) => ("text" in part ? part.text : "")).join("");
    return h(
      "div",
      "row end",
      h("span", "problem", `Not sent. ${error}`),
      button("Try again", () => this.#conversation.send(text, id), "small"),
      button("Discard", () => this.#conversation.discard(id), "small"),
    );
  }
}
