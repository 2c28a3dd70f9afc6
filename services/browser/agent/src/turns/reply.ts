/** The reply that a turn streams. Tokens that come close together go out as one entry. */

import { utf8 } from "../../../src/sdk/bytes.js";
import { checkedText } from "../checks.js";
import { Refused } from "../errors.js";
import { sleep } from "../signals.js";
import type { TurnLink } from "./link.js";

const GATHER_MS = 50;
const MAX_REPLY_BYTES = 256 * 1024;

export class ReplyWriter {
  readonly #link: TurnLink;
  readonly #onFailure: (error: unknown) => void;
  #unsent = "";
  // Text that is cut by index can end in the middle of a character.
  #halfPair = "";
  #size = 0;
  #parts = 0;
  #isStreaming = false;
  #writing: Promise<unknown> = Promise.resolve();

  /** `onFailure` hears of text that could not be written, after which the reply has a gap. */
  constructor(link: TurnLink, onFailure: (error: unknown) => void) {
    this.#link = link;
    this.#onFailure = onFailure;
  }

  /** The bytes of all the text so far. */
  get size(): number {
    return this.#size;
  }

  add(more: string): void {
    const joined = typeof more === "string" ? this.#halfPair + more : checkedText("text", more);
    const end = /[\ud800-\udbff]$/.test(joined) ? joined.length - 1 : joined.length;
    const text = checkedText("text", joined.slice(0, end));
    const size = this.#size + utf8(text).length;
    if (size > MAX_REPLY_BYTES) {
      throw new Refused("too_large", `A reply can have ${MAX_REPLY_BYTES} bytes.`);
    }
    this.#size = size;
    this.#halfPair = joined.slice(end);
    this.#unsent += text;
    if (!this.#isStreaming) this.#stream().catch(() => {});
  }

  /** Resolves once all that was added or emitted before it is in the log. */
  flush(): Promise<void> {
    const text = this.#unsent;
    this.#unsent = "";
    return this.#inOrder(async () => {
      if (!text) return;
      await this.#link.ask("write", { part: ++this.#parts, text }).catch((error) => {
        this.#onFailure(error);
        throw error;
      });
    });
  }

  /** `prepare` runs in its place in the order, so text that is added meanwhile comes after it. */
  async emit(part: object, prepare: () => Promise<void>): Promise<void> {
    const emit = async () => {
      await prepare();
      await this.#link.ask("emit", { part: ++this.#parts, ...part });
    };
    await Promise.all([this.flush(), this.#inOrder(emit)]);
  }

  /** Sends text as it comes: the first at once, and more after a short pause. */
  async #stream(): Promise<void> {
    this.#isStreaming = true;
    while (this.#unsent) {
      await this.flush();
      await sleep(GATHER_MS, this.#link.signal);
    }
    this.#isStreaming = false;
  }

  #inOrder(write: () => Promise<void>): Promise<void> {
    const written = this.#writing.then(write, write);
    this.#writing = written;
    return written;
  }
}
