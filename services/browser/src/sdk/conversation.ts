/** A handle on a conversation. Each has its own listeners, and closes on its own. */

import type { ConversationInfo, FileInfo, Ok, TurnEntry } from "../wire.js";
import type { Chats } from "./chats.js";
import { Emitter } from "./events.js";
import type { ChatItem, Entry } from "./items.js";
import type { Request } from "./link.js";
import type { Message } from "./messages.js";
import { randomId } from "./random-id.js";
import type { Transcript } from "./transcript.js";

export interface SendOptions {
  /** Sending an `id` again changes nothing, unless it had `failed`. */
  id?: string;
  files?: (Blob | FileInfo | string)[];
  /** Any JSON up to 64 KiB, such as the page's state. Only the agent sees it. */
  context?: unknown;
  /** Which agent answers. It counts only in a conversation's first message. */
  agent?: string;
}

interface ConversationEvents {
  /** Each entry of the log, once and in order. */
  entry: Entry;
  /**
   * All items, after each entry and each change to a message that is not in the log yet.
   * An item that changed is a new object.
   */
  change: readonly ChatItem[];
}

export class Conversation extends Emitter<ConversationEvents> {
  /** The number of the last entry seen. */
  seq: number;
  /** The latest turn's start or end. */
  turn?: TurnEntry;
  readonly #chats: Chats;
  readonly #transcript: Transcript;

  /** @internal */
  constructor(
    readonly id: string,
    chats: Chats,
    transcript: Transcript,
  ) {
    super();
    this.#chats = chats;
    this.#transcript = transcript;
    this.seq = transcript.seq;
    this.turn = transcript.turn;
    transcript.handles.add(this);
  }

  get items(): ChatItem[] {
    return [...this.#transcript.itemsByKey.values()];
  }

  /**
   * The messages to render: the same array until something changes. A message that changed is a new
   * object.
   */
  get messages(): readonly Message[] {
    return this.#transcript.messages();
  }

  /** Shows the message as `pending` at once, and resolves with its id once it is stored. */
  async send(text: string, options: string | SendOptions = {}): Promise<string> {
    const given: SendOptions = typeof options === "string" ? { id: options } : options;
    const { id = randomId(), files = [], context, agent } = given;
    await this.#chats.post(
      { type: "message", conversation_id: this.id, id, text, context, agent },
      (files instanceof Blob ? [files] : [...files]).map((file) =>
        typeof file === "string" ? ({ id: file } as FileInfo) : file,
      ),
    );
    return id;
  }

  /** Removes a message that `failed`. Without an `id`, all that did. */
  discard(id?: string): Promise<void> {
    return this.#chats.outbox.forget(
      ({ frame, error }) =>
        error && frame.conversation_id === this.id && frame.id === (id ?? frame.id),
    );
  }

  /** Stops the current turn and cancels its blocking calls. */
  async stop(): Promise<void> {
    await this.#ask("stop", { stop_id: randomId() });
  }

  /** Has the last message answered anew, and resolves with the new reply's id. */
  async regenerate(): Promise<string> {
    return (await this.#ask("regenerate", { id: randomId() })).reply_id as string;
  }

  async rename(title: string): Promise<ConversationInfo> {
    return (await this.#ask("rename_conversation", { title })).conversation as ConversationInfo;
  }

  /** Deletes the conversation, if this user is its only member. A later message begins it again. */
  async delete(): Promise<void> {
    const { outbox, linkOf } = this.#chats;
    // A reload would forget this request, and then send them.
    if (!linkOf().online) void outbox.forget(({ frame }) => frame.conversation_id === this.id);
    await this.#ask("delete_conversation");
    await this.discard();
  }

  /** Ends this handle's events. The conversation itself goes on. */
  close(): void {
    const { handles } = this.#transcript;
    handles.delete(this);
    if (!handles.size) this.#chats.leave(this.#transcript);
  }

  /** Goes after the messages that were sent before it. Only `stop` does not wait for an upload. */
  #ask(type: Request["type"], fields?: object): Promise<Ok> {
    const { outbox, linkOf } = this.#chats;
    const link = linkOf();
    const feature = type !== "stop" && type;
    const request = () =>
      link.request({ type, conversation_id: this.id, ...fields } as Request, { feature });
    const isUploading = outbox.unsentIn(this.id).some(({ files, error }) => files[0] && !error);
    return !feature && isUploading ? request() : outbox.inSequence(this.id, request);
  }

  /** @internal */
  announce(entry?: Entry): void {
    this.seq = this.#transcript.seq;
    this.turn = this.#transcript.turn;
    if (entry) this.emit("entry", entry);
    this.emit("change", this.items);
  }
}
