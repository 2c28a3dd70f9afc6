/** Runs a generator handler: sends what it yields in order, and holds it up if it is too fast. */

import type { SendChunk } from "../../wire.js";
import type { Claim } from "../claim.js";
import type { Link } from "../link.js";
import { failure, type Outcome, sizeOf } from "../results.js";
import { sleep } from "../waiting.js";
import { isAboutTheFrame, isRefusal, outcomeOf, ToolError, ToolResult } from "./core.js";

// What a handler yields while one frame is under way goes in the next. Past these it must wait.
const FRAME_BYTES = 65_536;
const FRAME_CHUNKS = 1000;
const SHORTEST_PAUSE_MS = 5;
const YIELD_THREAD_MS = 50;

export type ChunkFrame = Pick<SendChunk, "seq" | "data" | "more">;
type AnyGenerator = Generator | AsyncGenerator;

const openStreams = new WeakMap<Link, number>();

const countStreams = (link: Link, change = 0): number =>
  openStreams.set(link, (openStreams.get(link) ?? 0) + change).get(link) as number;

/**
 * Keeps what it has sent, which `max_stream_bytes` bounds, until the result is answered: a claim
 * that is made anew starts the stream over, and a failover can lose the stream's end.
 */
export class ChunkSender {
  count = 0;
  /** Why the handler was stopped, if the call is not known to have moved on. */
  failure?: Outcome;
  readonly #link: Link;
  readonly #claim: Claim;
  readonly #frames: ChunkFrame[] = [];
  #waiting: unknown[] = [];
  #waitingBytes = 0;
  #nextFrame = 0;
  #sentAt = 0;
  #sending?: Promise<void>;
  #onRoom?: () => void;
  /** A claim, until it has stored something. */
  #startedOverUnder?: string;

  constructor(link: Link, claim: Claim) {
    this.#link = link;
    this.#claim = claim;
  }

  /** Returns the handler's result, or throws its error, once its chunks are stored. */
  async stream(
    generator: AnyGenerator,
    signal: AbortSignal,
    stop: (reason: unknown) => void,
  ): Promise<unknown> {
    signal.addEventListener("abort", () => this.#onRoom?.());
    countStreams(this.#link, 1);
    try {
      return await this.#iterate(generator, signal, stop).finally(() =>
        generator.return(undefined),
      );
    } finally {
      await this.#sending;
      countStreams(this.#link, -1);
      // A result would pass for the whole stream's.
      if (this.#hasUnsent()) signal.throwIfAborted();
    }
  }

  async #iterate(generator: AnyGenerator, signal: AbortSignal, stop: (reason: unknown) => void) {
    const isSync = Symbol.iterator in generator;
    for (;;) {
      signal.throwIfAborted();
      const { value, done } = await generator.next();
      if (done || value instanceof ToolResult) return value;
      signal.throwIfAborted();
      await this.#add(value);
      this.#sending ??= this.#flush(signal).catch((error) => {
        if (!signal.aborted) this.failure = this.#link.closed ? undefined : failureFor(error);
        stop(error);
      });
      const isFull = this.#waitingBytes >= FRAME_BYTES || this.#waiting.length >= FRAME_CHUNKS;
      // Nothing is sent, nor the lease renewed, while a sync generator has the thread.
      const isLate =
        isSync && this.#waiting.length && performance.now() - this.#sentAt > YIELD_THREAD_MS;
      if ((isFull || isLate) && !signal.aborted) {
        await new Promise<void>((resolve) => {
          this.#onRoom = resolve;
        });
      }
    }
  }

  /** Resolves once the ledger has every chunk so far. */
  async #flush(signal?: AbortSignal): Promise<void> {
    const link = this.#link;
    do {
      // A connection's streams together take at most half of the frames that it may send.
      const pause = (2000 * countStreams(link)) / (link.limits.max_frames_per_second as number);
      const left = this.#sentAt + Math.max(pause, SHORTEST_PAUSE_MS) - performance.now();
      if (left > 0) await sleep(left);
      signal?.throwIfAborted();
      this.#sentAt = performance.now();
      try {
        const { duplicate } = await this.#claim.sendChunks(this.#frame());
        this.#nextFrame++;
        if (!duplicate) this.#startedOverUnder = undefined;
      } catch (error) {
        if (!(isRefusal(error, "bad_request") && this.#startOver())) throw error;
      }
    } while (this.#hasUnsent());
    this.#sending = undefined;
  }

  /** Sends the chunks again for a result that found some missing. Whether that may have helped. */
  async refill(): Promise<boolean> {
    if (!this.#startOver()) return false;
    await this.#flush().catch(() => {}); // if that is refused, so is the result
    return true;
  }

  /** After a gap, `#flush` sends it all again. False if that was already tried in vain. */
  #startOver(): boolean {
    if (this.#startedOverUnder === this.#claim.id) return false;
    this.#startedOverUnder = this.#claim.id;
    this.#nextFrame = 0;
    return true;
  }

  #hasUnsent(): boolean {
    return this.#waiting.length > 0 || this.#nextFrame < this.#frames.length;
  }

  async #add(value: unknown): Promise<void> {
    const link = this.#link;
    let checked = outcomeOf(new ToolResult(value), link.maxResultBytes);
    if (checked.error?.code === "too_large") {
      await link.refreshLimits();
      checked = outcomeOf(new ToolResult(value), link.maxResultBytes);
    }
    const { output, error } = checked;
    if (error) {
      throw new ToolError(`Chunk ${this.count + 1} cannot be sent. ${error.message}`, error.code);
    }
    this.count++;
    this.#waiting.push(output);
    this.#waitingBytes += sizeOf(checked);
  }

  #frame() {
    if (this.#nextFrame === this.#frames.length) {
      const [data, ...more] = this.#waiting;
      this.#frames.push({ seq: this.count - more.length, data, more });
      this.#waiting = [];
      this.#waitingBytes = 0;
      this.#onRoom?.();
    }
    return this.#frames[this.#nextFrame] as ChunkFrame;
  }
}

function failureFor(error: unknown): Outcome | undefined {
  const isSize = isRefusal(error, "too_large", "quota_exceeded");
  if (!(isSize || isAboutTheFrame(error) || isRefusal(error, "internal"))) return undefined;
  const message = `The tool was stopped, because a chunk was refused: ${(error as Error).message}`;
  return failure(isSize ? "too_large" : "tool_error", message);
}
