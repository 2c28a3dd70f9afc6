/** The device's side of a claim: getting it, keeping it, and handing in its result. */

import type { Ok, Progress } from "../wire.js";
import { surelyOverBy } from "./clocks.js";
import { isRefusal, Refused } from "./errors.js";
import type { ChunkFrame, ChunkSender } from "./extras/chunks.js";
import type { EarlyClaim } from "./extras/early-claims.js";
import type { JournalEntry } from "./journal.js";
import type { Link, Request, RequestOptions } from "./link.js";
import { randomId } from "./random-id.js";
import { failure, type Outcome, sizeOf, tooLarge } from "./results.js";

export const CALL_IS_OVER = ["call_ended", "too_large", "unauthorized", "unknown_call"] as const;
export const NOT_OURS = ["already_claimed", "consent_required", "not_claimed"] as const;
// On a slow link, a few of these take longer than a lease.
const LARGE_RESULT_BYTES = 32_768;

export class Claim {
  /** A grant of the same call that came meanwhile, and that has not been used. */
  newer?: EarlyClaim;
  /** Of a generator handler that ran here. */
  chunks?: ChunkSender;
  readonly #link: Link;
  readonly #entry: JournalEntry;
  readonly #save: () => Promise<unknown>;
  readonly #overBy: number;
  #regaining?: Promise<void>;

  /** `save` journals the entry, whose `claimId` may change. */
  constructor(link: Link, entry: JournalEntry, save: () => Promise<unknown>) {
    this.#link = link;
    this.#entry = entry;
    this.#save = save;
    this.#overBy = surelyOverBy(entry.call);
  }

  get id(): string {
    return this.#entry.claimId;
  }

  /** Gives the lease in milliseconds. */
  async ask(): Promise<number> {
    const { call, claimId, replaces } = this.#entry;
    const claim = { type: "claim", call_id: call.id, claim_id: claimId, replaces } as const;
    return (await this.#request(claim)).lease_ms as number;
  }

  renew(progress?: Progress): Promise<Ok> {
    return this.#underClaim((ids) => this.#request({ type: "progress", ...ids, ...progress }));
  }

  sendChunks(frame: ChunkFrame): Promise<Ok> {
    return this.#underClaim((ids) => this.#request({ type: "chunk", ...ids, ...frame }));
  }

  async deliver(outcome: Outcome): Promise<void> {
    await this.#send(outcome).catch(async (error) => {
      if (isRefusal(error, "bad_request") && outcome.chunk_count) {
        return this.deliver(await this.#afterMissingChunks(outcome, error));
      }
      if (isRefusal(error, "bad_request")) {
        return this.#send(failure("invalid_output", `The result was refused: ${error.message}`));
      }
      if (!isAboutTheFrame(error) || outcome.error || this.#link.closed) throw error;
      // Refused on the way, the call would be left with no result at all.
      const message = `The tool ran, but its result was refused as ${error.code}: ${error.message}`;
      return this.#send(failure("tool_error", message));
    });
  }

  /** Sends the chunks again. If they are gone, a success must not pass for a whole one. */
  async #afterMissingChunks(outcome: Outcome, { message }: Refused): Promise<Outcome> {
    if (await this.chunks?.refill()) return outcome;
    if (outcome.error) return { error: outcome.error };
    return failure("interrupted", `The tool ran, but its chunks were lost. ${message}`);
  }

  async #send(outcome: Outcome): Promise<unknown> {
    const link = this.#link;
    const send = (options?: RequestOptions) =>
      this.#underClaim((ids) => this.#request({ type: "result", ...ids, ...outcome }, options));
    const size = sizeOf(outcome);
    while (size > LARGE_RESULT_BYTES && !link.closed) {
      // This tells a new connection of the claim, which the backend renews during the upload.
      await this.renew().catch(() => {});
      if (size > link.maxResultBytes) await link.refreshLimits();
      if (size > link.maxResultBytes) return this.#send(tooLarge(size, link.maxResultBytes));
      try {
        return await send({ once: true });
      } catch (error) {
        if (!isRefusal(error, "unavailable")) throw error;
      }
    }
    return send();
  }

  #request(frame: Request, options?: RequestOptions): Promise<Ok> {
    return this.#link.request(frame, { retryInternalUntil: this.#overBy, ...options });
  }

  /** A claim can lapse, or be forgotten in a failover. It is then made anew, with no second run. */
  async #underClaim(send: (ids: { call_id: string; claim_id: string }) => Promise<Ok>) {
    for (;;) {
      const { call, claimId } = this.#entry;
      try {
        return await send({ call_id: call.id, claim_id: claimId });
      } catch (error) {
        if (!isRefusal(error, "not_claimed")) throw error;
      }
      // A renewal and the result can both find this out.
      if (claimId === this.#entry.claimId) {
        this.#regaining ??= this.#regain().finally(() => {
          this.#regaining = undefined;
        });
      }
      await this.#regaining;
    }
  }

  async #regain(hasNewId = false): Promise<void> {
    try {
      await this.ask();
    } catch (error) {
      const { newer } = this;
      const isVoid = isRefusal(error, "not_claimed");
      if (!(newer ? isVoid || isRefusal(error, "already_claimed") : isVoid && !hasNewId)) {
        throw error;
      }
      this.newer = undefined;
      this.#entry.claimId = newer?.claimId ?? randomId();
      await this.#save();
      await this.#regain(!newer);
    }
  }
}

/** Whether it is a refusal that says nothing of where the call stands, such as an unknown one. */
export const isAboutTheFrame = (error: unknown): error is Refused =>
  error instanceof Refused &&
  !isRefusal(error, ...CALL_IS_OVER, ...NOT_OURS, "wrong_install", "internal");
