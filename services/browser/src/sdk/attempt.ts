/** One claim on one call: journal it, claim it, run the tool once, and deliver the result. */

import type { Call, Progress } from "../wire.js";
import { isWithin, Nap, now, randomId, sleep } from "./basics.js";
import { ChunkSender, isGenerator } from "./chunks.js";
import { CALL_IS_OVER, Claim, NOT_OURS } from "./claim.js";
import type { EarlyClaim, EarlyClaims } from "./early-claims.js";
import { isRefusal, Refused } from "./errors.js";
import type { Emit, RunningCall } from "./events.js";
import { type Files, uploadOf } from "./files.js";
import type { Finished } from "./finished.js";
import type { Journal, JournalEntry } from "./journal.js";
import type { Link } from "./link.js";
import { failure, note, type Outcome, outcomeOf, outcomeOfError } from "./results.js";
import type { ToolSet } from "./tools.js";

const PROGRESS_GAP_MS = 100;
const INTERRUPTED = "The app was closed or reloaded while the tool ran.";
const NOT_UPLOADED = "The tool ran, but its file was not uploaded: ";
const INTERRUPTED_UPLOAD = "the app was closed or reloaded.";
const UNJOURNALED = "The tool was not started, because the device cannot write its journal: ";
// A device that cannot write its journal leaves a call to the others for this long.
const HEAD_START_MS = 500;

export interface Workplace {
  link: Link;
  files: Files;
  journal: Journal;
  finished: Finished;
  tools: ToolSet;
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
  /** Why the journal could not be read or written. The tool is then not started. */
  journalFailure?: unknown;
  readonly claim: Claim;
  readonly #place: Workplace;
  readonly #earlyClaims: EarlyClaims;
  readonly #key: string;
  readonly #abort = new AbortController();
  readonly #untilRenewal = new Nap();
  readonly #entry: JournalEntry;
  #progress?: Progress;
  #interrupted = false;
  #blobs: (Blob | undefined)[] = [];
  #abandon?: (nothing?: undefined) => void;

  constructor(place: Workplace, earlyClaims: EarlyClaims, key: string, entry: JournalEntry) {
    this.#place = place;
    this.#earlyClaims = earlyClaims;
    this.claim = new Claim(place.link, entry, () => this.#save());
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
    // Chunks are not journaled, and the claim that they went to may have lapsed.
    const earlier = this.#entry.unsent?.outcome ?? this.#entry.outcome;
    if (this.call.idempotent && earlier?.chunk_count) await this.#endUploads();
    const { call, claimId, started, outcome } = this.#entry;
    const { journal, finished, link, emit } = this.#place;
    // Until the ledger has answered, the entry stays for a sibling or for the next start.
    let unfinished: boolean;
    try {
      if (!outcome && started && !call.idempotent) {
        this.#entry.outcome = failure("interrupted", INTERRUPTED);
      } else if (!outcome) {
        if (started)
          Object.assign(this.#entry, { claimId: randomId(), replaces: claimId, started: false });
        await this.#claimAndExecute(early);
      }
      if (this.#entry.unsent) await this.#upload(this.#entry.unsent);
      if (this.#entry.outcome) await this.claim.deliver(this.#entry.outcome);
      this.endedCall = !!this.#entry.outcome;
      unfinished = this.#interrupted && !this.#entry.outcome;
    } catch (error) {
      unfinished = link.closed || !!this.#entry.unsent;
      this.endedCall = isRefusal(error, ...CALL_IS_OVER);
      const isUnusual = !unfinished && !this.endedCall && !isRefusal(error, ...NOT_OURS);
      this.wasDeclined = isUnusual && error instanceof Refused;
      if (isUnusual && !isRefusal(error, "wrong_install")) emit("warning", error);
      if (early) this.#earlyClaims.askAgain();
    }
    if (unfinished && !link.revoked) return;
    if (this.#entry.unsent) await this.#endUploads(this.#entry.outcome);
    if (this.#entry.started && !call.idempotent) {
      const retention = link.limits.key_retention as number;
      await finished.add(this.#entry, retention).catch((error) => emit("warning", error));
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
    if (entry.call.idempotent) this.#earlyClaims.noteLease(entry.call.tool, leaseMs);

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
  async #upload({ outcome, uploads }: NonNullable<JournalEntry["unsent"]>): Promise<void> {
    const { journal, files, emit } = this.#place;
    const { storage } = journal;
    let isUploading = true;
    const keepLease = async () => {
      while (isUploading) {
        const progress = this.#progress;
        this.#progress = undefined;
        const { lease_ms } = await this.claim.renew(progress);
        if (isUploading) await this.#untilRenewal.for((lease_ms as number) / 3);
      }
    };
    const heldUp = (message: string) => {
      this.#progress = { message };
      this.confirm();
    };
    keepLease().catch((error) => isUploading && this.abort(error));
    let ending = this.#entry.outcome;
    try {
      const blobs = this.#blobs;
      for (const number of uploads.keys()) {
        const [key, blob] = [journal.blobKey(this.#key, number), blobs[number]];
        if (blob) await storage.setBlob?.(key, blob).catch((error) => emit("warning", error));
        else blobs[number] = await storage.getBlob?.(key);
      }
      if (blobs.every(Boolean)) {
        const ids = [];
        for (const [number, upload] of uploads.entries()) {
          ids.push(
            await files.upload(
              blobs[number] as Blob,
              upload,
              this.signal,
              () => this.#save(),
              heldUp,
            ),
          );
        }
        ending = { ...outcome, files: ids };
      }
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
    const { journal, files } = this.#place;
    const { uploads = [] } = this.#entry.unsent ?? {};
    Object.assign(this.#entry, { outcome, unsent: undefined });
    await this.#save();
    for (const [number, upload] of uploads.entries()) {
      await journal.storage.delete(journal.blobKey(this.#key, number)).catch(() => {});
      if (!outcome?.files) await files.abandon(upload);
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
    const { journal, emit } = this.#place;
    await journal.write(this.#key, this.#entry).catch((error) => {
      emit("warning", error);
      this.journalFailure = error ?? "no cause was given";
    });
  }

  /** Gives nothing if the handler stopped because it was asked to. */
  async #execute(leaseMs: number, takeUpMs: number): Promise<Outcome | undefined> {
    const { call } = this;
    const { tools, link, files, emit } = this.#place;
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
        const inputFiles =
          call.input_files?.map((file) => files.open(file, this.signal, progress)) ?? [];
        const context = { call: structuredClone(call), inputFiles, signal: this.signal, progress };
        let returned = await handler(input(), context);
        if (isGenerator(returned)) {
          this.claim.chunks = new ChunkSender(link, this.claim);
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
    this.#place.changed();
    emit("started", event());
    void this.#keepLease(leaseMs, takeUpMs);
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
      const progress = this.#progress;
      this.#progress = undefined;
      await this.claim.renew(progress).catch((error) => this.abort(error));
    }
  }
}
