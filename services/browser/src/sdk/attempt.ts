/** One claim on one call: journal it, claim it, run the tool once, and deliver the result. */

import type { Call, Limits, Ok, Progress } from "../wire.js";
import { isWithin, Nap, now, randomId, sleep, surelyOverBy } from "./basics.js";
import type { EarlyClaim, EarlyClaims } from "./early-claims.js";
import { isRefusal, Refused } from "./errors.js";
import type { Emit, RunningCall } from "./events.js";
import type { Journal, JournalEntry } from "./journal.js";
import type { Link, Request } from "./link.js";
import { failure, note, type Outcome, outcomeOf, outcomeOfError } from "./results.js";
import type { ToolSet } from "./tools.js";

const PROGRESS_GAP_MS = 100;
const INTERRUPTED = "The app was closed or reloaded while the tool ran.";
const CALL_IS_OVER = ["call_ended", "too_large", "unauthorized", "unknown_call"] as const;
const NOT_OURS = ["already_claimed", "consent_required", "not_claimed"] as const;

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
  /** Whether the claim was refused for a reason that asking again would not cure. */
  wasDeclined = false;
  /** A grant of the same call that came during this attempt, and that it has not used. */
  newer?: EarlyClaim;
  readonly #place: Workplace;
  readonly #earlyClaims: EarlyClaims;
  readonly #overBy: number;
  readonly #key: string;
  readonly #abort = new AbortController();
  readonly #untilRenewal = new Nap();
  #entry: JournalEntry;
  #progress?: Progress;
  #interrupted = false;
  #abandon?: (nothing?: undefined) => void;

  constructor(place: Workplace, earlyClaims: EarlyClaims, key: string, entry: JournalEntry) {
    this.#place = place;
    this.#earlyClaims = earlyClaims;
    this.#overBy = surelyOverBy(entry.call);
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
  async run(early?: EarlyClaim): Promise<void> {
    const { call, claimId, started, outcome } = this.#entry;
    const { journal, link, emit } = this.#place;
    // Until the ledger has answered, the entry stays for a sibling or for the next start.
    let unfinished: boolean;
    try {
      if (!outcome && started && !call.idempotent) {
        this.#entry.outcome = failure("interrupted", INTERRUPTED);
      } else if (!outcome) {
        if (started) this.#entry = { call, claimId: randomId(), replaces: claimId };
        await this.#claimAndExecute(early);
      }
      if (this.#entry.outcome) await this.#deliver(this.#entry.outcome);
      unfinished = this.#interrupted && !this.#entry.outcome;
    } catch (error) {
      unfinished = link.closed;
      this.endedCall = isRefusal(error, ...CALL_IS_OVER);
      const isUnusual = !unfinished && !this.endedCall && !isRefusal(error, ...NOT_OURS);
      this.wasDeclined = isUnusual && error instanceof Refused;
      if (isUnusual && !isRefusal(error, "wrong_install")) emit("warning", error);
      if (early) this.#earlyClaims.askAgain();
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

  async #claimAndExecute(early?: EarlyClaim): Promise<void> {
    const entry = this.#entry;
    if (early) entry.started = true;
    await this.#save();
    const isGranted = early?.mayStartAtOnce();
    const leaseMs = early && isGranted ? early.leaseMs : await this.#claimInTime();
    if (entry.call.idempotent) this.#earlyClaims.noteLease(entry.call.tool, leaseMs);

    const takeUpMs = early && isGranted ? early.takeUpMs() : leaseMs;
    if (!this.signal.aborted) entry.outcome = await this.#execute(leaseMs, takeUpMs);
    if (!entry.call.idempotent && this.#interrupted) {
      entry.outcome ??= failure("interrupted", INTERRUPTED);
    }
    if (entry.outcome) await this.#save();
  }

  /** An `ok` that was held up may be for a call that has ended or moved on since. */
  async #claimInTime(): Promise<number> {
    for (;;) {
      const asked = now();
      const leaseMs = await this.#claim();
      this.#entry.started = true;
      await this.#save();
      if (isWithin(leaseMs, asked)) return leaseMs;
    }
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
    return (await this.#request(claim)).lease_ms as number;
  }

  #request(frame: Request): Promise<Ok> {
    return this.#place.link.request(frame, { bearFaultsUntil: this.#overBy });
  }

  /** Gives nothing if the handler stopped because it was asked to. */
  async #execute(leaseMs: number, takeUpMs: number): Promise<Outcome | undefined> {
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
    void this.#keepLease(leaseMs, takeUpMs);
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
  async #keepLease(leaseMs: number, takeUpMs: number): Promise<void> {
    for (let pause = Math.min(takeUpMs, leaseMs / 3); this.running; pause = leaseMs / 3) {
      await (this.#progress ? sleep(PROGRESS_GAP_MS) : this.#untilRenewal.for(pause));
      if (!this.running) return;
      const frame = { type: "progress", call_id: this.call.id, ...this.#progress } as const;
      this.#progress = undefined;
      const send = () => this.#request({ ...frame, claim_id: this.#entry.claimId });
      await this.#underClaim(send).catch((error) => this.abort(error));
    }
  }

  async #deliver(outcome: Outcome): Promise<void> {
    const send = (body: Outcome) => {
      const frame = { type: "result", call_id: this.call.id, ...body } as const;
      return this.#underClaim(() => this.#request({ ...frame, claim_id: this.#entry.claimId }));
    };
    await send(outcome).catch(async (error) => {
      if (isRefusal(error, "bad_request")) {
        return send(failure("invalid_output", `The result was refused: ${error.message}`));
      }
      if (isAboutTheFrame(error) && !outcome.error && !this.#place.link.closed) {
        // Refused on the way, the call would be left with no result at all.
        const message = `The tool ran, but its result was refused as ${error.code}: ${error.message}`;
        return send(failure("tool_error", message));
      }
      if (!isRefusal(error, "not_claimed") || this.signal.aborted) throw error;
      // The lease lapsed while the device was away. A new claim delivers it without a new run.
      this.#entry.claimId = randomId();
      await this.#save();
      await this.#claim().catch((refusal) => {
        if (!this.newer) throw refusal; // else sending takes up that grant
      });
      return send(outcome);
    });
    this.endedCall = true;
  }

  /**
   * A Redis failover can forget a claim, and a lapsed one can be followed by a grant. The frame is
   * then sent again, under the same claim made anew or under the grant, and there is no second run.
   */
  #underClaim(send: () => Promise<unknown>): Promise<unknown> {
    return send().catch(async (error) => {
      if (!isRefusal(error, "not_claimed")) throw error;
      if (this.newer) {
        this.#entry.claimId = this.newer.claimId;
        this.newer = undefined;
        await this.#save();
      } else if (this.call.idempotent) throw error;
      else await this.#claim();
      return send();
    });
  }
}

/** Whether it is a refusal that says nothing of where the call stands, such as an unknown one. */
const isAboutTheFrame = (error: unknown): error is Refused =>
  error instanceof Refused &&
  !isRefusal(error, ...CALL_IS_OVER, ...NOT_OURS, "wrong_install", "internal");
