/** The chat card: one conversation, sent and followed through the device. */

import { randomId } from "../../sdk/basics.js";
import type { Conversation, Device, Entry } from "../../sdk/index.js";
import { fill, h } from "../dom.js";
import { messageOf } from "../format.js";
import { icon } from "../icons.js";
import { button, empty, notice, toast } from "../widgets.js";
import { EXAMPLES } from "./tools.js";
import { Transcript } from "./transcript.js";

const SAVED_CONVERSATION = "toolbridge:conversation";
const AGENT_PATIENCE_MS = 5000;

export class Chat {
  readonly #footer = h("div", "chat-footer");
  readonly transcript = new Transcript(intro(), this.#footer);
  readonly element: HTMLElement;
  readonly #device: Device;
  #conversation: Conversation;
  #patience?: ReturnType<typeof setTimeout>;

  constructor(device: Device) {
    this.#device = device;
    this.#conversation = this.#follow(localStorage.getItem(SAVED_CONVERSATION));
    this.element = h("section", "card chat", this.transcript.element, this.#composer());
  }

  startOver(): void {
    this.#conversation.close();
    this.transcript.clear();
    this.#setFooter();
    this.#conversation = this.#follow(null);
  }

  #follow(saved: string | null): Conversation {
    const id = saved ?? `playground:${randomId().slice(0, 12)}`;
    localStorage.setItem(SAVED_CONVERSATION, id);
    const conversation = this.#device.conversation(id);
    conversation.on("entry", (entry) => this.#showTurn(entry));
    conversation.on("change", (items) => {
      for (const item of items) {
        if (item.kind === "step") this.transcript.showLoggedCall(item.call);
        else this.transcript.showMessage(item);
      }
    });
    return conversation;
  }

  #showTurn(entry: Entry): void {
    if (entry.kind === "deleted") this.transcript.clear();
    const inTurn = this.#conversation.turn?.status === "started";
    if (entry.kind === "message" && entry.role === "user" && !inTurn) {
      this.#setFooter(h("span", "working", "Waiting for an agent"));
      this.#patience = setTimeout(() => this.#setFooter(noAgent()), AGENT_PATIENCE_MS);
    } else if (entry.kind === "turn" && inTurn) {
      this.transcript.removeMessage(entry.message_id);
      const stop = button("Stop", () => this.#conversation.stop(), "small");
      this.#setFooter(h("div", "row", h("span", "working", "The agent is working"), stop));
    } else if (entry.kind === "turn" && entry.status === "failed") {
      this.#setFooter(notice("The agent failed", entry.error));
    } else if (!inTurn) {
      this.#setFooter();
    }
  }

  #setFooter(content?: HTMLElement): void {
    clearTimeout(this.#patience);
    fill(this.#footer, content);
  }

  #composer(): HTMLElement {
    const input = h("input", {
      "aria-label": "Message",
      placeholder: "Ask the agent something",
      autocomplete: "off",
    });
    const send = (text: string) =>
      this.#conversation.send(text).catch((error) => {
        void this.#conversation.discard();
        input.value ||= text;
        toast("The message was not sent", messageOf(error));
      });
    const onsubmit = (event: Event) => {
      event.preventDefault();
      if (input.value.trim()) void send(input.value.trim());
      input.value = "";
    };
    const examples = EXAMPLES.map(({ say }) =>
      h("button", { class: "pill", onclick: () => send(say) }, say),
    );
    const submit = h("button", { class: "button primary", "aria-label": "Send" }, icon("send"));
    return h(
      "div",
      "composer",
      h("div", "examples", ...examples),
      h("form", { onsubmit }, input, submit),
    );
  }
}

const intro = () =>
  empty(
    "chat",
    "This tab is a device",
    "Ask for something that only it knows. The agent's call crosses the bus, and runs here.",
  );

const noAgent = () =>
  notice(
    "No agent has answered",
    "The message is stored, and waits for one. Start ",
    h("code", {}, "toolbridge agent"),
    ", or try ",
    h("code", {}, "toolbridge demo"),
    ", which has its own. You can also call a tool yourself, with its Run button.",
  );
