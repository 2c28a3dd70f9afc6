/**
 * The date picker. One tab runs the tool, and which one changes when that tab reloads. So any tab
 * that sees the call running shows the picker, and an answer goes to all of them.
 */

import type { Call } from "../../sdk/index.js";
import { h } from "../dom.js";
import { button, field } from "../widgets.js";
import type { Questions } from "./questions.js";

/** Null if the person skipped it. */
type Picked = string | null;

interface Picker {
  picked: Promise<Picked>;
  answer(date: Picked): void;
  ended: AbortController;
}

export class DatePickers {
  readonly #questions: Questions;
  readonly #pickers = new Map<string, Picker>();
  readonly #tabs = new BroadcastChannel("toolbridge:playground:dates");

  constructor(questions: Questions) {
    this.#questions = questions;
    this.#tabs.onmessage = ({ data }) => this.#pickers.get(data.callId)?.answer(data.date);
  }

  /** Shows the call's picker, unless it has been shown already. */
  open(call: Call): Promise<Picked> {
    const picker = this.#pickers.get(call.id) ?? this.#newPicker(call);
    this.#pickers.set(call.id, picker);
    return picker.picked;
  }

  close(callId: string): void {
    this.#pickers.get(callId)?.ended.abort();
    this.#pickers.delete(callId);
  }

  #newPicker(call: Call): Picker {
    const ended = new AbortController();
    const { prompt } = (call.arguments ?? {}) as { prompt?: string };
    let answer = (_: Picked) => {};
    const picked = this.#questions.ask<Picked>(call, ended.signal, (answerHere) => {
      answer = answerHere;
      return dateForm(prompt || "Pick a date", (date) => {
        this.#tabs.postMessage({ callId: call.id, date });
        answerHere(date);
      });
    });
    picked.catch(() => {}); // only the tab that runs the tool waits for it
    return { picked, answer, ended };
  }
}

function dateForm(prompt: string, answer: (date: Picked) => void): HTMLElement {
  const input = h("input", { type: "date", required: true });
  input.valueAsNumber = Date.now() - new Date().getTimezoneOffset() * 60_000;
  const onsubmit = (event: Event) => {
    event.preventDefault();
    answer(input.value);
  };
  return h(
    "form",
    { class: "filters", "aria-label": "Date picker", tabindex: -1, onsubmit },
    field(prompt, input),
    h("button", "button primary", "Use this date"),
    button("Skip", () => answer(null)),
  );
}
