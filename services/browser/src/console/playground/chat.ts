/** The chat card: the chosen conversation, its open questions, and the composer. */

import { Emitter } from "../../sdk/events.js";
import type { Call, Conversation, Device } from "../../sdk/index.js";
import { randomId } from "../../sdk/random-id.js";
import type { Api } from "../api.js";
import { arrange, fill, h } from "../dom.js";
import { messageOf } from "../format.js";
import { icon } from "../icons.js";
import { button, empty, notice, toast } from "../widgets.js";
import type { ChatList } from "./chat-list.js";
import type { Question, Questions } from "./questions.js";
import { EXAMPLES } from "./tools.js";
import { Transcript } from "./transcript.js";

const AGENT_PATIENCE_MS = 5000;

type Activity = "idle" | "waiting" | "working";

/** Emits `steps` with the calls of the shown conversation, whenever it may have changed. */
export class Chat extends Emitter<{ steps: Call[] }> {
  readonly #footer = h("div", "chat-footer");
  readonly #elsewhere = h("div", "elsewhere slot");
  readonly #content = h("div", "stack");
  // Laid out from the bottom, so the browser itself keeps the newest row in view.
  readonly #scroller = h("div", "transcript", this.#content);
  readonly #input = h("input", {
    "aria-label": "Message",
    placeholder: "Ask the agent something",
    autocomplete: "off",
  });
  readonly element = h("section", "card chat", this.#elsewhere, this.#scroller, this.#composer());
  readonly #api: Api;
  readonly #device: Device;
  readonly #list: ChatList;
  readonly #questions: Questions;
  readonly #banners = new WeakMap<Question, HTMLElement>();
  #conversation!: Conversation;
  #transcript!: Transcript;
  #shownQuestions: Question[] = [];
  #activity?: Activity;
  #patience?: ReturnType<typeof setTimeout>;
  #isDrawDue = false;

  constructor(api: Api, device: Device, list: ChatList, questions: Questions) {
    super();
    this.#api = api;
    this.#device = device;
    this.#list = list;
    this.#questions = questions;
    list.on("choice", () => {
      this.#conversation.close();
      this.#open();
      this.showNewest();
    });
    list.on("loaded", () => this.redraw());
    questions.on("change", () => this.redraw());
    this.#open();
  }

  /** The calls of the shown conversation. */
  get steps(): Call[] {
    return this.#conversation.items.flatMap((item) => (item.kind === "step" ? item.call : []));
  }

  delete(): Promise<void> {
    return this.#conversation.delete();
  }

  showNewest(): void {
    this.#scroller.scrollTop = 0;
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** A long log changes once for each entry, so this draws at most once in a frame. */
  redraw(): void {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    requestAnimationFrame(() => {
      this.emit("steps", this.steps);
      this.#isDrawDue = false;
      this.#draw();
    });
  }

  #open(): void {
    this.#conversation = this.#device.conversation(this.#list.current);
    this.#conversation.on("change", () => this.redraw());
    this.#transcript = new Transcript(this.#api, this.#device, this.#conversation);
    this.#showActivity("idle");
    fill(this.#content, this.#transcript.element, intro(), this.#footer);
    this.redraw();
  }

  #draw(): void {
    const open = [...this.#questions.open.values()];
    const here = open.filter((question) => !this.#list.isElsewhere(question));
    const focused = document.activeElement as HTMLElement | null;
    const wasAnswering = this.#shownQuestions.some(({ element }) => element.contains(focused));
    this.#transcript.draw(here);
    const banners = open.filter((each) => !here.includes(each)).map((each) => this.#banner(each));
    arrange(this.#elsewhere, banners);

    const has = (status: string) => this.#conversation.messages.some((m) => m.status === status);
    this.#showActivity(has("streaming") ? "working" : has("waiting") ? "waiting" : "idle");

    const isNew = (question: Question) => !this.#shownQuestions.includes(question);
    const isAnswered = wasAnswering && !focused?.isConnected;
    const next = here.find(isNew) ?? (isAnswered ? here[0] : undefined);
    if (next) this.#turnTo(next);
    else if (isAnswered) this.#input.focus({ preventScroll: true });
    // A step that moved to its place in the log has lost the focus.
    else if (wasAnswering) focused?.focus({ preventScroll: true });
    this.#shownQuestions = this.element.isConnected ? here : [];
  }

  /** The prompt gets the focus, not its first button, so that a stray Enter allows nothing. */
  #turnTo({ element }: Question): void {
    const isTyping = document.activeElement === this.#input && this.#input.value;
    if (!isTyping) (element.firstElementChild as HTMLElement).focus({ preventScroll: true });
    element.parentElement?.closest(".step")?.scrollIntoView({ block: "nearest" });
  }

  #banner(question: Question): HTMLElement {
    const { tool, conversation_id } = question.call;
    const banner =
      this.#banners.get(question) ??
      h(
        "div",
        { class: "row spread", role: "status" },
        h("span", {}, h("strong", "mono", tool), " waits for you in another chat."),
        button("Open it", () => this.#list.choose(conversation_id ?? undefined), "small"),
      );
    this.#banners.set(question, banner);
    return banner;
  }

  #showActivity(activity: Activity): void {
    if (activity === this.#activity) return;
    this.#activity = activity;
    clearTimeout(this.#patience);
    if (activity === "working") {
      const stop = button("Stop", () => this.#conversation.stop(), "small");
      fill(this.#footer, h("div", "row", h("span", "working", "The agent is working"), stop));
    } else if (activity === "waiting") {
      fill(this.#footer, h("span", "working", "Waiting for an agent"));
      this.#patience = setTimeout(() => fill(this.#footer, noAgent()), AGENT_PATIENCE_MS);
    } else {
      fill(this.#footer);
    }
  }

  #send(text: string): void {
    const conversation = this.#conversation;
    const id = randomId();
    this.#list.choose(conversation.id);
    this.showNewest();
    const showInList = () => this.#list.refresh().catch(() => {});
    conversation.send(text, id).then(showInList, (error) => {
      // A message that the backend refused stays in the chat, and says why.
      if (conversation.messages.some((message) => message.id === id)) return;
      this.#input.value ||= text;
      toast("The message was not sent", messageOf(error));
    });
  }

  #composer(): HTMLElement {
    const input = this.#input;
    const onsubmit = (event: Event) => {
      event.preventDefault();
      if (input.value.trim()) this.#send(input.value.trim());
      input.value = "";
    };
    const examples = EXAMPLES.map(({ say }) =>
      h("button", { class: "pill", onclick: () => this.#send(say) }, say),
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
    "The message is stored, and waits for one. To try one that needs no model, run ",
    h("code", {}, "toolbridge agent --scripted"),
    " in the backend's folder. You can also call a tool yourself, with its Run button.",
  );
