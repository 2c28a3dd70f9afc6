/** A conversation's log, folded into what a chat shows, and resumed after every reconnection. */

import type { Call, EntryFrame, FileInfo, TurnEntry } from "../wire.js";
import { randomId } from "./basics.js";
import { Emitter } from "./events.js";
import type { Link } from "./link.js";

export type Entry = EntryFrame["entry"];

export interface ChatMessage {
  kind: "message";
  id: string;
  role: "user" | "assistant";
  text: string;
  userId?: string;
  /** `device.download` gives their bytes. */
  files?: FileInfo[];
  /** More text is coming. */
  streaming: boolean;
}

export interface ChatStep {
  kind: "step";
  id: string;
  call: Call;
}

export type ChatItem = ChatMessage | ChatStep;

interface ConversationEvents {
  /** Each entry of the log, once and in order. */
  entry: Entry;
  /** All items, after each entry. An item that changed is a new object. */
  change: readonly ChatItem[];
}

export class Conversation extends Emitter<ConversationEvents> {
  /** The number of the last entry seen. */
  seq: number;
  /** The latest turn's start or end. */
  turn?: TurnEntry;
  readonly #items = new Map<string, ChatItem>();
  readonly #link: () => Link;
  readonly #onClose: () => void;
  readonly #upload: (blob: Blob) => Promise<FileInfo>;
  #following = false;

  constructor(
    readonly id: string,
    after: number,
    link: () => Link,
    onClose: () => void,
    upload: (blob: Blob) => Promise<FileInfo>,
  ) {
    super();
    this.seq = after;
    this.#link = link;
    this.#onClose = onClose;
    this.#upload = upload;
  }

  get items(): ChatItem[] {
    return [...this.#items.values()];
  }

  /** Resolves with the message's id once it is stored. Sending an `id` again changes nothing. */
  async send(
    text: string,
    options: string | { id?: string; files?: (Blob | FileInfo)[] } = {},
  ): Promise<string> {
    const given = typeof options === "string" ? { id: options } : options;
    const { id = randomId() } = given;
    const files = [];
    for (const file of given.files ?? []) {
      files.push((file instanceof Blob ? await this.#upload(file) : file).id);
    }
    await this.#link().request({ type: "message", conversation_id: this.id, id, text, files });
    // The message may be what made the person a member.
    if (!this.#following) await this.follow();
    return id;
  }

  /** Stops the current turn and cancels its blocking calls. */
  async stop(): Promise<void> {
    await this.#link().request({ type: "stop", conversation_id: this.id });
  }

  /** Stops following. The conversation itself goes on. */
  close(): void {
    this.#onClose();
  }

  /** @internal */
  async follow(): Promise<void> {
    this.#following = false;
    const after = this.seq;
    const { seq } = await this.#link().request({ type: "follow", conversation_id: this.id, after });
    this.#following = true;
    // A log that expired and began again counts from 1.
    if ((seq ?? 0) < after) this.seq = seq ?? 0;
  }

  /** @internal */
  receive(entry: Entry): void {
    if (entry.seq <= this.seq) return;
    this.seq = entry.seq;
    this.#fold(entry);
    this.emit("entry", entry);
    this.emit("change", this.items);
  }

  #fold(entry: Entry): void {
    const put = (item: ChatItem) => this.#items.set(item.kind + item.id, item);
    if (entry.kind === "step") {
      const known = this.#items.get(`step${entry.call.id}`) as ChatStep | undefined;
      if (entry.call.revision > (known?.call.revision ?? 0)) {
        put({ kind: "step", id: entry.call.id, call: entry.call });
      }
    } else if (entry.kind === "message") {
      const { id, role, text, files } = entry;
      put({
        kind: "message",
        id,
        role,
        text,
        userId: entry.user_id ?? undefined,
        streaming: false,
        ...(files && { files }),
      });
    } else if (entry.kind === "delta" || entry.kind === "turn") {
      const id = entry.message_id;
      const reply = this.#items.get(`message${id}`) as ChatMessage | undefined;
      if (entry.kind === "delta") {
        const text = (reply?.text ?? "") + entry.text;
        put({ kind: "message", id, role: "assistant", text, streaming: true });
        return;
      }
      this.turn = entry;
      // A turn that starts again writes its reply again.
      if (entry.status === "started") this.#items.delete(`message${id}`);
      else if (reply) put({ ...reply, streaming: false });
    }
  }
}
