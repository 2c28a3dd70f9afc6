/** One claim on one call: journal it, claim it, run the tool once, and deliver the result. */

import type { Call, Progress } from "../wire.js";
import { CALL_IS_OVER, Claim, NOT_OURS } from "./claim.js";
import { isWithin, now } from "./clocks.js";
import { isRefusal, Refused } from "./errors.js";
import type { Emit, RunningCall } from "./events.js";
import type { EarlyClaim } from "./extras/early-claims.js";
import { uploadOf } from "./files.js";
import type { Finished } from "./finished.js";
import type { Journal, JournalEntry } from "./journal.js";
import type { Link } from "./link.js";
import { extrasOn } from "./load-extras.js";
import { randomId } from "./random-id.js";
import { failure, note, type Outcome, outcomeOf, outcomeOfError } from "./results.js";
import type { ToolSet } from "./tools.js";
import { Delay, sleep } from "./waiting.js";

const PROGRESS_GAP_MS = 100;
const INTERRUPTED = "The app was closed or reloaded while the tool ran.";
const NOT_UPLOADED = "The tool ran, but its file was not uploaded: ";
const INTERRUPTED_UPLOAD = "the app was closed or reloaded.";
const UNJOURNALED = "The tool was not started, because the device cannot write its journal: ";
const TOO_OLD_TO_STREAM = "The backend is too old for streams.";
// A device that cannot write its journal leaves a call to the others for this long.
const HEAD_START_MS = 500;

const isGenerator = (value: unknown): value is Generator | AsyncGenerator =>
  /^(Async)?Generator$/.test((value as Generator | undefined)?.[Symbol.toStringTag as never] ?? "");

/** The parts of a device that running a call needs. */
export interface Environment {
  link: Link;
  journal: Journal;
  finished: Finished;
  tools: ToolSet;
  emit: Emit;
  /** An attempt's `running` changed. */
  changed(): void;
}

interface AttemptEnvironment extends Environment {
  /** `lease` is an idempotent tool's name and its lease in milliseconds, as a claim showed it. */
  askForGrants(lease?: [string, number]): void;
}

export class Attempt {
  /** Set while the handler runs for a call that still wants it. */
  running?: RunningCall;
  /** Whether this attempt ended the call. The backend does not say so to its own connection. */
  endedCall = false;
  /** Whether the claim was refused for a reason that asking again would not cure. */
  wasDeclined = false;
  /** Why the journal could not be read or written. The tool is then not started. */
  journalFailure?: unknown;
  readonly claim: Claim;
  readonly #env: AttemptEnvironment;
  readonly #key: string;
  readonly #abort = new AbortController();
  readonly #untilRenewal = new Delay();
  readonly #entry: JournalEntry;
  #progress?: Progress;
  #interrupted = false;
  #blobs: (Blob | undefined)[] = [];
  #abandon?: (nothing?: undefined) => void;

  constructor(env: AttemptEnvironment, key: string, entry: JournalEntry) {
    this.#env = env;
    this.claim = new Claim(env.link, entry, () => this.#save());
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
    const entry = this.#entry;
    // Chunks are not journaled, and the claim that they went to may have lapsed.
    const earlier = entry.unsent?.outcome ?? entry.outcome;
    if (this.call.idempotent && earlier?.chunk_count) await this.#endUploads();
    const { call, claimId, started, outcome } = entry;
    const { journal, finished, link, tools } = this.#env;
    // Until the ledger has answered, the entry stays for a sibling or for the next start.
    let unfinished: boolean;
    try {
      if (!outcome && started && !call.idempotent) {
        entry.outcome = failure("interrupted", INTERRUPTED);
      } else if (!outcome) {
        if (started)
          Object.assign(entry, { claimId: randomId(), replaces: claimId, started: false });
        await this.#claimAndExecute(early);
      }
      if (entry.unsent) await this.#upload(entry.unsent);
      if (entry.outcome) await this.claim.deliver(entry.outcome);
      this.endedCall = !!entry.outcome;
      unfinished = this.#interrupted && !entry.outcome;
    } catch (error) {
      const isLeftToItsPage = isRefusal(error, "wrong_install") && tools.isLeftToItsPage(call);
      unfinished = link.closed || !!entry.unsent || isLeftToItsPage;
      this.endedCall = isRefusal(error, ...CALL_IS_OVER);
      const isUnusual = !unfinished && !this.endedCall && !isRefusal(error, ...NOT_OURS);
      this.wasDeclined = isUnusual && error instanceof Refused;
      if (isUnusual && !isRefusal(error, "wrong_install")) this.#warn(error);
      if (early) this.#env.askForGrants();
    }
    if (unfinished && !link.revoked) return;
    if (entry.unsent) await this.#endUploads(entry.outcome);
    if (entry.started && !call.idempotent) {
      await finished.add(entry, link.limits.key_retention as number).catch(this.#warn);
    }
    await journal.storage.delete(this.#key);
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
    if (this.journalFailure) await sleep(HEAD_START_MS);
    const isGranted = early?.mayStartAtOnce();
    const leaseMs = early && isGranted ? early.leaseMs : await this.#claimInTime();
    if (this.journalFailure) {
      const { message = this.journalFailure } = this.journalFailure as Error;
      entry.outcome = failure("tool_error", UNJOURNALED + message);
      return;
    }
    if (entry.call.idempotent) this.#env.askForGrants([entry.call.tool, leaseMs]);

    const takeUpMs = early && isGranted ? early.takeUpMs() : leaseMs;
    if (!this.signal.aborted) entry.outcome = await this.#execute(leaseMs, takeUpMs);
    if (!entry.call.idempotent && this.#interrupted) {
      entry.outcome ??= failure("interrupted", INTERRUPTED);
    }
    if (entry.outcome?.blobs) {
      const { blobs, ...outcome } = entry.outcome;
      this.#blobs = blobs;
      entry.unsent = { outcome, uploads: blobs.map(uploadOf) };
      entry.outcome = failure("interrupted", NOT_UPLOADED + INTERRUPTED_UPLOAD);
    }
    if (entry.outcome) await this.#save();
  }

  /** Keeps the lease meanwhile. Throws only if the device closes, and another is to go on. */
  async #upload(unsent: NonNullable<JournalEntry["unsent"]>): Promise<void> {
    const { journal } = this.#env;
    const { storage } = journal;
    let isUploading = true;
    void this.#keepLease(0, () => isUploading);
    let ending = this.#entry.outcome;
    try {
      const blobs = this.#blobs;
      for (const number of unsent.uploads.keys()) {
        const [key, blob] = [journal.blobKey(this.#key, number), blobs[number]];
        if (blob) await storage.setBlob?.(key, blob).catch(this.#warn);
        else blobs[number] = await storage.getBlob?.(key);
      }
      const extras = await this.#extras();
      ending =
        (await extras.uploadResult(unsent, blobs, this.signal, () => this.#save(), this.#report)) ??
        ending;
    } catch (error) {
      if (this.#interrupted) throw error;
      const code = isRefusal(error, "too_large", "quota_exceeded") ? "too_large" : "tool_error";
      ending = failure(code, NOT_UPLOADED + (error as Error).message);
      // Another claim has taken the call over, whose run a failure from this one could end.
      if (isRefusal(error, ...NOT_OURS)) ending = undefined;
    } finally {
      isUploading = false;
      this.confirm();
    }
    await this.#endUploads(ending);
  }

  /** Journals how the call is to end, and drops what was kept for its uploads. */
  async #endUploads(outcome?: Outcome): Promise<void> {
    const { journal } = this.#env;
    const uploads = this.#entry.unsent?.uploads ?? [];
    this.#entry.outcome = outcome;
    this.#entry.unsent = undefined;
    await this.#save();
    for (const [number, upload] of uploads.entries()) {
      await journal.storage.delete(journal.blobKey(this.#key, number)).catch(() => {});
      if (upload.id && !outcome?.files) {
        await this.#extras().then(
          (files) => files.abandon(upload),
          () => {},
        );
      }
    }
  }

  /** An `ok` that was held up may be for a call that has ended or moved on since. */
  async #claimInTime(): Promise<number> {
    for (;;) {
      const asked = now();
      const leaseMs = await this.claim.ask();
      this.#entry.started = true;
      await this.#save();
      if (isWithin(leaseMs, asked)) return leaseMs;
    }
  }

  /** Once the tool has started, a failure here holds nothing up: the result is sent from memory. */
  async #save(): Promise<void> {
    await this.#env.journal.write(this.#key, this.#entry).catch((error) => {
      this.#warn(error);
      this.journalFailure = error ?? "no cause was given";
    });
  }

  /** Gives nothing if the handler stopped because it was asked to. */
  async #execute(leaseMs: number, takeUpMs: number): Promise<Outcome | undefined> {
    const { call } = this;
    const { tools, link, emit } = this.#env;
    const handler = tools.handlerOf(call.tool);
    if (!handler) return failure("not_implemented", `This device has no handler for ${call.tool}.`);

    const running = { callId: call.id, name: call.tool, mode: call.mode ?? "blocking" };
    const input = () => structuredClone(call.arguments ?? {}) as Record<string, unknown>;
    const event = () => ({ ...running, input: input(), timestamp: new Date().toISOString() });
    const progress = this.#report;
    const abandoned = new Promise<undefined>((resolve) => {
      this.#abandon = resolve;
    });
    const finish = async () => {
      try {
        const inputFiles = [];
        for (const file of call.input_files ?? []) {
          inputFiles.push((await this.#extras()).open(file, this.signal, progress));
        }
        const context = { call: structuredClone(call), inputFiles, signal: this.signal, progress };
        let returned = await handler(input(), context);
        if (isGenerator(returned)) {
          if (link.level < 2) return failure("not_implemented", TOO_OLD_TO_STREAM);
          this.claim.chunks = (await this.#extras()).newChunkSender(this.claim);
          returned = await this.claim.chunks.stream(returned, this.signal, (why) =>
            this.abort(why),
          );
        }
        const outcome = outcomeOf(returned, link.maxResultBytes);
        if (outcome.error?.code !== "too_large") return outcome;
        await link.refreshLimits();
        return outcomeOf(returned, link.maxResultBytes);
      } catch (error) {
        return this.signal.aborted ? undefined : outcomeOfError(error);
      }
    };

    const began = performance.now();
    this.running = running;
    this.#env.changed();
    emit("started", event());
    void this.#keepLease(Math.min(takeUpMs, leaseMs / 3), () => this.running);
    let outcome = await Promise.race([finish(), abandoned]);
    const { chunks } = this.claim;
    if (chunks?.count)
      outcome = chunks.failure ?? (outcome && { ...outcome, chunk_count: chunks.count });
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

  #extras() {
    return extrasOn(this.#env.link, this.signal);
  }

  readonly #warn = (error: unknown) => this.#env.emit("warning", error);

  readonly #report = (message?: string, fraction?: number): void => {
    this.#progress = {
      message: message && note(message),
      fraction: Number.isFinite(fraction) ? Math.max(0, Math.min(1, fraction as number)) : null,
    };
    this.confirm();
  };

  #stopRunning(): void {
    this.running = undefined;
    this.#untilRenewal.wake();
    this.#env.changed();
  }

  /**
   * Browsers run a hidden tab's chained timers as rarely as once a minute, and `setInterval` is
   * such a chain. Each wait here starts from the socket's reply, so it is late by a second at most.
   */
  async #keepLease(pause: number, isNeeded: () => unknown): Promise<void> {
    try {
      while (isNeeded()) {
        await (this.#progress ? sleep(PROGRESS_GAP_MS) : this.#untilRenewal.for(pause));
        if (!isNeeded()) return;
        const progress = this.#progress;
        this.#progress = undefined;
        pause = ((await this.claim.renew(progress)).lease_ms as number) / 3;
      }
    } catch (error) {
      if (isNeeded()) this.abort(error);
    }
  }
}
