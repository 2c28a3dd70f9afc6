/** One call to each of a user's installs: how many at once, and how fast. As agent/fleet.py. */

import { backoff, queues } from "../../src/sdk/waiting.js";
import type { Call } from "../../src/wire.js";
import type { Calls } from "./calls.js";
import { isRefusal, Refused } from "./errors.js";
import { isFinal } from "./observations.js";
import { follow, seconds, sleep, unlessAborted } from "./signals.js";

// Requests share the link. With many large ones under way, none would be answered in time.
const MAX_SENDING_BYTES = 1024 * 1024;
const CANCEL_SECONDS = 10;
const UNANSWERED =
  "The request got no answer, so the call may have been made and the tool may run.";
// Any other refusal would meet every install, and so ends the run.
const OF_ONE_INSTALL: Refused["code"][] = [
  "internal",
  "invalid_arguments",
  "key_reused",
  "no_target",
  "result_gone",
  "unknown_call",
  "unknown_tool",
];

const isOfOneInstall = (error: unknown): error is Refused =>
  error instanceof Refused && OF_ONE_INSTALL.includes(error.code);

interface Plan {
  installIds: string[];
  argumentBytes: number;
  concurrency: number;
  rate: number;
  submit(installId: string, signal: AbortSignal): Promise<Call>;
  signal: AbortSignal | undefined;
  onRefused: ((installId: string, refusal: Refused) => void) | undefined;
  onStopped: ((call: Call) => void) | undefined;
}

type Outcome = [installId: string, result: Call | Refused];

/** Starts at once. A further install gets its call only when an outcome is read. */
export class FleetRun {
  readonly #bridge: Calls;
  readonly #plan: Plan;
  readonly #remaining: Iterator<string>;
  readonly #stopping: ReturnType<typeof follow>;
  /** Requests outlast a stop for a while, since only its answer tells which call to cancel. */
  readonly #givingUp = new AbortController();
  readonly #open = new Set<Promise<void>>();
  readonly #outcomes: Outcome[] = [];
  /** By install, as each was last seen. */
  readonly #unread = new Map<string, Call>();
  /** The installs whose request got no answer. */
  readonly #unanswered: string[] = [];
  #wake = () => {};
  readonly #inSequence = queues();
  #lastStart = -Infinity;
  #requests = 0;

  constructor(bridge: Calls, plan: Plan) {
    this.#bridge = bridge;
    this.#plan = plan;
    this.#remaining = plan.installIds.values();
    this.#stopping = follow(plan.signal);
    this.#stopping.signal.addEventListener("abort", () => this.#giveUpLater());
    const count = Math.min(plan.concurrency, plan.installIds.length);
    for (let started = 0; started < count; started++) this.#startNext();
  }

  /** An install, with its call that has ended or its own refusal. */
  async next(): Promise<Outcome> {
    const { signal } = this.#stopping;
    for (;;) {
      const outcome = this.#plan.signal?.aborted ? undefined : this.#outcomes.shift();
      if (outcome) {
        this.#unread.delete(outcome[0]);
        this.#startNext();
        return outcome;
      }
      const woken = new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
      await unlessAborted(woken, signal);
    }
  }

  /** Cancels the open calls. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#open);
    for (const call of this.#unread.values()) this.#plan.onStopped?.(call);
    for (const installId of this.#unanswered) {
      this.#plan.onRefused?.(installId, new Refused("unavailable", UNANSWERED));
    }
  }

  #giveUpLater(): void {
    this.#stopping.release();
    const timer = setTimeout(() => this.#givingUp.abort(), CANCEL_SECONDS * 1000);
    void Promise.all(this.#open).then(() => clearTimeout(timer));
  }

  #startNext(): void {
    const { done, value: installId } = this.#remaining.next();
    if (done || this.#stopping.signal.aborted) return;
    const take = (result: Call | Refused) => {
      this.#outcomes.push([installId, result]);
      this.#wake();
    };
    const fail = (error: unknown) =>
      isOfOneInstall(error) ? take(error) : this.#stopping.abort(error);
    const work = this.#call(installId)
      .then(take, fail)
      .then(() => void this.#open.delete(work));
    this.#open.add(work);
  }

  async #call(installId: string): Promise<Call> {
    const { signal } = this.#stopping;
    const seen = (call: Call) => {
      this.#unread.set(installId, call);
      return call;
    };
    const call = seen(await this.#whenThereIsRoom(installId));
    try {
      return isFinal(call)
        ? call
        : seen(await this.#bridge.get(call.id, { wait: Infinity, signal }));
    } catch (error) {
      if (!isOfOneInstall(error)) this.#stopping.abort(error);
      if (signal.aborted) {
        await this.#bridge
          .cancel(call.id, { signal: this.#givingUp.signal })
          .then(seen, (cause) => {
            console.warn(`toolbridge: call_not_cancelled: ${call.id}: ${cause.message}`);
            // The call is still open, so its tool may have started since it was seen, or may yet.
            seen({ ...call, may_have_run: true });
          });
      }
      throw error;
    }
  }

  async #whenThereIsRoom(installId: string): Promise<Call> {
    const { signal } = this.#stopping;
    const send = async () => {
      signal.throwIfAborted();
      return this.#plan.submit(installId, this.#givingUp.signal).catch((error) => {
        if (this.#givingUp.signal.aborted || isRefusal(error, "unavailable")) {
          this.#unanswered.push(installId);
        }
        if (!isRefusal(error, "too_many_calls")) throw error;
      });
    };
    const atOnce = Math.max(1, Math.floor(MAX_SENDING_BYTES / (this.#plan.argumentBytes || 1)));
    const submit = () => this.#inSequence(`request ${this.#requests++ % atOnce}`, send);
    await this.#inSequence("starts", async () => {
      this.#lastStart = Math.max(this.#lastStart + 1 / this.#plan.rate, seconds());
      const ms = (this.#lastStart - seconds()) * 1000;
      if (ms >= 1) await sleep(ms, signal); // a timer takes at least that
    });
    // One request keeps retrying, and the others wait behind it.
    const submitUntilAccepted = async () => {
      for (let failures = 0; ; failures++) {
        const call = await submit();
        if (call) return call;
        await sleep(backoff(failures - 3, 1000), signal);
      }
    };
    return (await submit()) ?? this.#inSequence("starts", submitUntilAccepted);
  }
}
