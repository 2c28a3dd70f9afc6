/** The user's conversations, and which of them this tab shows. */

import { Emitter } from "../../sdk/events.js";
import type { ConversationInfo, Device } from "../../sdk/index.js";
import { randomId } from "../../sdk/random-id.js";
import { arrange, h } from "../dom.js";
import { button, chip } from "../widgets.js";
import type { Question, Questions } from "./questions.js";

const PREFIX = "playground:";
// In sessionStorage, so that each tab comes back to its own after a reload.
const SAVED_CHOICE = "toolbridge:conversation";
const PAGE_SIZE = 20;

const newId = () => PREFIX + randomId().slice(0, 12);

export class ChatList extends Emitter<{ choice: undefined; loaded: undefined }> {
  readonly #list = h("div", { class: "chats", role: "group", "aria-label": "Chats" });
  readonly #older = button("Older chats", () => this.refresh(++this.#pages), "small quiet");
  readonly element = h("div", "chat-list", this.#list, this.#older);
  current = sessionStorage.getItem(SAVED_CHOICE) ?? newId();
  readonly #device: Device;
  readonly #questions: Questions;
  readonly #rows = new Map<string, HTMLElement>();
  #listed: ConversationInfo[] = [];
  #pages = 1;

  constructor(device: Device, questions: Questions) {
    super();
    this.#device = device;
    this.#questions = questions;
    this.#older.hidden = true;
    questions.on("change", () => this.#draw());
    this.#draw();
  }

  /** Without an id, a new conversation. The backend lists it once something has happened in it. */
  choose(id = newId()): void {
    sessionStorage.setItem(SAVED_CHOICE, id);
    if (id === this.current) return;
    this.current = id;
    this.#draw();
    this.emit("choice", undefined);
  }

  /** Whether a question belongs to another conversation that the person can open here. */
  isElsewhere({ call: { conversation_id: id } }: Question): boolean {
    if (!id || id === this.current) return false;
    return id.startsWith(PREFIX) || this.#listed.some((each) => each.id === id);
  }

  async refresh(pages = this.#pages): Promise<void> {
    const listed: ConversationInfo[] = [];
    let cursor: string | undefined;
    do {
      const page = await this.#device.conversations({ cursor, limit: PAGE_SIZE });
      listed.push(...page.conversations);
      cursor = page.cursor ?? undefined;
    } while (cursor && --pages);
    this.#listed = listed;
    this.#older.hidden = !cursor;
    this.#draw();
    this.emit("loaded", undefined);
  }

  #draw(): void {
    // Only one that began with a Run button has no title.
    const titles = new Map(this.#listed.map(({ id, title }) => [id, title || "Tools run by hand"]));
    const unlisted = titles.has(this.current) ? [] : [[this.current, "Untitled"] as const];
    const asking = [...this.#questions.open.values()].map(({ call }) => call.conversation_id);
    const rows = [...unlisted, ...titles].map(([id, title]) => {
      const row =
        this.#rows.get(id) ??
        h("button", { onclick: () => this.choose(id) }, h("bdi"), chip("waits for you"));
      this.#rows.set(id, row);
      const [name, mark] = row.children as unknown as [HTMLElement, HTMLElement];
      name.textContent = title;
      mark.hidden = !asking.includes(id);
      row.ariaCurrent = id === this.current ? "true" : null;
      return row;
    });
    arrange(this.#list, rows);
  }
}
