/** The chat as it is shown: messages, and a step for each call. */

import type { Call, ChatMessage } from "../../sdk/index.js";
import { fill, h } from "../dom.js";
import { took } from "../format.js";
import { icon } from "../icons.js";
import { linkTo } from "../page.js";
import { badge, jsonBlock } from "../widgets.js";
import type { Ask } from "./tools.js";

/** The parts are updated one by one, so that a half-filled form outlives a change of state. */
class Step {
  readonly #name = h("a", "mono");
  readonly #state = h("span", "row");
  readonly #remark = h("p", "muted");
  readonly extras = h("div", "step-extras");
  readonly element = h(
    "div",
    "step",
    h("div", "row spread", h("span", "row", icon("tool"), this.#name), this.#state),
    this.#remark,
    this.extras,
  );
  isLogged = false;
  #revision = 0;

  show(call: Call): void {
    if (call.revision <= this.#revision) return;
    this.#revision = call.revision;
    this.#name.href = linkTo("calls", { id: call.id });
    fill(this.#name, call.tool);
    fill(this.#state, h("span", "muted", took(call)), badge(call.state));
    const progress = call.state === "running" && call.progress?.message;
    fill(this.#remark, call.error?.message ?? call.summary ?? progress);
  }
}

export class Transcript {
  readonly #rows = h("div", { class: "rows", role: "log", "aria-label": "Conversation" });
  readonly element: HTMLElement;
  readonly #steps = new Map<string, Step>();
  readonly #messages = new Map<string, { message: ChatMessage; element: HTMLElement }>();

  /** `intro` shows while there is nothing else, and `footer` below the last row. */
  constructor(intro: HTMLElement, footer: HTMLElement) {
    // Laid out from the bottom, the browser itself keeps the newest row in view.
    this.element = h("div", "transcript", h("div", "stack", this.#rows, intro, footer));
  }

  /** Steps that still wait for the person stay. */
  clear(): void {
    for (const id of this.#messages.keys()) this.removeMessage(id);
    for (const [id, step] of this.#steps) {
      if (step.extras.querySelector(".question")) continue;
      step.element.remove();
      this.#steps.delete(id);
    }
  }

  showCall(call: Call): void {
    this.#step(call.id).show(call);
  }

  /** A prompt can come before the log that leads up to it, as after a reload. The log places it. */
  showLoggedCall(call: Call): void {
    const step = this.#step(call.id);
    if (!step.isLogged && step.element.nextSibling) this.#rows.append(step.element);
    step.isLogged = true;
    step.show(call);
  }

  showOutput(callId: string, output: unknown): void {
    const summary = h("summary", {}, "Output, which only the agent gets");
    this.#step(callId).extras.append(h("details", {}, summary, jsonBlock(output)));
  }

  showMessage(message: ChatMessage): void {
    const known = this.#messages.get(message.id);
    if (known?.message === message) return;
    const element = known?.element ?? this.#rows.appendChild(h("p", `message ${message.role}`));
    this.#messages.set(message.id, { message, element });
    element.ariaBusy = String(message.streaming);
    fill(element, message.text);
  }

  removeMessage(id: string): void {
    this.#messages.get(id)?.element.remove();
    this.#messages.delete(id);
  }

  readonly ask: Ask = (callId, signal, controls) =>
    new Promise((resolve, reject) => {
      const question = h("div", "question");
      question.append(
        controls((value) => {
          question.remove();
          resolve(value);
        }),
      );
      signal.addEventListener("abort", () => {
        question.remove();
        reject(signal.reason);
      });
      this.#step(callId).extras.append(question);
      question.scrollIntoView({ block: "nearest" });
    });

  #step(id: string): Step {
    const step = this.#steps.get(id) ?? new Step();
    if (!this.#steps.has(id)) this.#rows.append(step.element);
    this.#steps.set(id, step);
    return step;
  }
}
