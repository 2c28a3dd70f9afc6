/** One claim on one call: journal it, claim it, run the tool once, and deliver the result. */

import type { Call, Limits, Progress } from "../wire.js";
import { Nap, randomId, sleep } from "./basics.js";
import { isRefusal } from "./errors.js";
import type { Emit, RunningCall } from "./events.js";
import type { Journal, JournalEntry } from "./journal.js";
import type { Link } from "./link.js";
import { failure, note, type Outcome, outcomeOf, outcomeOfError } from "./results.js";
import type { ToolSet } from "./tools.js";

const PROGRESS_GAP_MS = 100;
const INTERRUPTED = "The app was closed or reloaded while the tool ran.";
const CALL_IS_OVER = ["call_ended", "too_large", "unauthorized", "unknown_call"] as const;
const NOT_OURS = ["already_claimed", "consent_required", "not_claimed", "wrong_install"] as const;

export interface Workplace {
  link: Link;
  journal: Journal;
  tools: ToolSet;
  limits: Limits;
  emit: Emit;
  /** An attempt's `running` changed. */
  changed(): void;
}

export class Attempt {
  /** Set while the handler runs for a call that still wants it. */
  running?: RunningCall;
  /** Whether this attempt ended the call. The backend does not say so to its own connection. */
  endedCall = false;
  readonly #place: Workplace;
  readonly #key: string;
  readonly #abort = new AbortController();
  readonly #untilRenewal = new Nap();
  #entry: JournalEntry;
  #progress?: Progress;
  #interrupted = false;
  #abandon?: (nothing?: undefined) => void;

  constructor(place: Workplace, key: string, entry: JournalEntry) {
    this.#place = place;
    this.#key = key;
    this.#entry = entry;
  }

  get call(): Call {
    return this.#entry.call;
  }

  get signal(): AbortSignal {
    return this.#abort.signal;
  }

  /** Carries on from wherever the entry stands. The caller holds its key. */
  async run(): Promise<void> {
    const { call, claimId, started, outcome } = this.#entry;
    const { journal, link, emit } = this.#place;
    // Until the ledger has answered, the entry stays for a sibling or for the next start.
    let unfinished: boolean;
    try {
      if (!outcome && started && !call.idempotent) {
        this.#entry.outcome = failure("interrupted", INTERRUPTED);
      } else if (!outcome) {
        if (started) this.#entry = { call, claimId: randomId(), replaces: claimId };
        await this.#claimAndExecute();
      }
      if (this.#entry.outcome) await this.#deliver(this.#entry.outcome);
      unfinished = this.#interrupted && !this.#entry.outcome;
    } catch (error) {
      unfinished = link.closed;
      this.endedCall = isRefusal(error, ...CALL_IS_OVER);
      if (!unfinished && !this.endedCall && !isRefusal(error, ...NOT_OURS)) emit("warning", error);
    }
    if (!unfinished || link.revoked) await journal.storage.delete(this.#key);
  }

  /** Asks the handler to stop. If it finishes all the same, its result is still sent. */
  abort(reason?: unknown): void {
    this.#abort.abort(reason);
    this.#stopRunning();
  }

  /** Aborts, and does not wait for the handler. */
  interrupt(): void {
    this.#interrupted = true;
    this.abort();
    this.#abandon?.();
  }

  /** Asks the ledger now whether the claim still stands. */
  confirm(): void {
    this.#untilRenewal.wake();
  }

  async #claimAndExecute(): Promise<void> {
    const entry = this.#entry;
    await this.#save();
    let leaseMs: number;
    let asked: number;
    do {
      asked = Date.now(); // unlike performance.now(), it counts time asleep
      leaseMs = await this.#claim();
      entry.started = true;
      await this.#save();
    } while (Date.now() - asked > leaseMs);

    if (!this.signal.aborted) entry.outcome = await this.#execute(leaseMs);
    if (!entry.call.idempotent && this.#interrupted) {
      entry.outcome ??= failure("interrupted", INTERRUPTED);
    }
    if (entry.outcome) await this.#save();
  }

  /** A full disk does not stop a call. But a stale entry could say that the tool never started. */
  async #save(): Promise<void> {
    const { journal, emit } = this.#place;
    try {
      await journal.write(this.#key, this.#entry);
    } catch (error) {
      emit("warning", error);
      if (!this.#entry.outcome) await journal.storage.delete(this.#key);
    }
  }

  async #claim(): Promise<number> {
    const { call, claimId, replaces } = this.#entry;
    const claim = { type: "claim", call_id: call.id, claim_id: claimId, replaces } as const;
    return (await this.#place.link.request(claim)).lease_ms as number;
  }

  /** Gives nothing if the handler stopped because it was asked to. */
  async #execute(leaseMs: number): Promise<Outcome | undefined> {
    const { call } = this;
    const { tools, limits, emit } = this.#place;
    const handler = tools.handlerOf(call.tool);
    if (!handler) return failure("not_implemented", `This device has no handler for ${call.tool}.`);

    const running = { callId: call.id, name: call.tool, mode: call.mode ?? "blocking" };
    const input = () => structuredClone(call.arguments ?? {}) as Record<string, unknown>;
    const event = () => ({ ...running, input: input(), timestamp: new Date().toISOString() });
    const progress = (message?: string, fraction?: number) => {
      this.#progress = {
        message: message && note(message),
        fraction: Number.isFinite(fraction) ? Math.max(0, Math.min(1, fraction as number)) : null,
      };
      this.confirm();
    };
    const abandoned = new Promise<undefined>((resolve) => {
      this.#abandon = resolve;
    });
    const finish = async () => {
      try {
        const context = { call: structuredClone(call), signal: this.signal, progress };
        return outcomeOf(await handler(input(), context), limits.max_result_bytes as number);
      } catch (error) {
        return this.signal.aborted ? undefined : outcomeOfError(error);
      }
    };

    const began = performance.now();
    this.running = running;
    this.#place.changed();
    emit("started", event());
    void this.#keepLease(leaseMs);
    const outcome = await Promise.race([finish(), abandoned]);
    this.#stopRunning();

    const { output = null, error } = outcome ?? failure("interrupted", "The call was stopped.");
    const end = {
      ...event(),
      output: structuredClone(output),
      durationMs: performance.now() - began,
    };
    if (error) emit("error", { ...end, error });
    else emit("done", end);
    return outcome;
  }

  #stopRunning(): void {
    this.running = undefined;
    this.#untilRenewal.wake();
    this.#place.changed();
  }

  /**
   * Browsers run a hidden tab's chained timers as rarely as once a minute, and `setInterval` is
   * such a chain. Each wait here starts from the socket's reply, so it is late by a second at most.
   */
  async #keepLease(leaseMs: number): Promise<void> {
    const { call, claimId } = this.#entry;
    while (this.running) {
      await (this.#progress ? sleep(PROGRESS_GAP_MS) : this.#untilRenewal.for(leaseMs / 3));
      if (!this.running) return;
      const frame = { call_id: call.id, claim_id: claimId, ...this.#progress };
      this.#progress = undefined;
      await this.#underClaim(() => this.#place.link.request({ type: "progress", ...frame })).catch(
        (error) => this.abort(error),
      );
    }
  }

  async #deliver(outcome: Outcome): Promise<void> {
    const send = (body: Outcome) => {
      const { call, claimId } = this.#entry;
      const frame = { type: "result", call_id: call.id, claim_id: claimId, ...body } as const;
      return this.#underClaim(() => this.#place.link.request(frame));
    };
    await send(outcome).catch(async (error) => {
      if (isRefusal(error, "bad_request")) {
        return send(failure("invalid_output", `The result was refused: ${error.message}`));
      }
      if (!isRefusal(error, "not_claimed") || this.signal.aborted) throw error;
      // The lease lapsed while the device was away. A new claim delivers it without a new run.
      this.#entry.claimId = randomId();
      await this.#save();
      await this.#claim();
      return send(outcome);
    });
    this.endedCall = true;
  }

  /** A Redis failover can forget a claim. Then the same claim is made again, and no second run. */
  #underClaim(send: () => Promise<unknown>): Promise<unknown> {
    return send().catch(async (error) => {
      if (this.call.idempotent || !isRefusal(error, "not_claimed")) throw error;
      await this.#claim();
      return send();
    });
  }
}
