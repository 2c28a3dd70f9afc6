/** What this tab is asking the person: consent prompts and pickers, whichever chat they are in. */

import { Emitter } from "../../sdk/events.js";
import type { Call } from "../../sdk/index.js";
import { h } from "../dom.js";

export interface Question {
  call: Call;
  element: HTMLElement;
}

export class Questions extends Emitter<{ change: undefined }> {
  readonly open = new Map<string, Question>();

  /** Shows controls under the call's step until they answer or the signal aborts. */
  ask<T>(
    call: Call,
    signal: AbortSignal,
    controls: (answer: (value: T) => void) => HTMLElement,
  ): Promise<T> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const close = () => {
        // The same call may have asked again since, as when its lease had lapsed.
        if (this.open.get(call.id) === question) this.open.delete(call.id);
        this.emit("change", undefined);
      };
      const answer = (value: T) => {
        close();
        resolve(value);
      };
      signal.addEventListener("abort", () => {
        close();
        reject(signal.reason);
      });
      const question = { call, element: h("div", "question", controls(answer)) };
      this.open.set(call.id, question);
      this.emit("change", undefined);
    });
  }
}
