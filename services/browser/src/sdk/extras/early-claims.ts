/** Asks the backend for idempotent calls that are claimed already, which saves them a round trip. */

import type { Call, GrantFrame } from "../../wire.js";
import { isWithin, type Moment, now } from "../clocks.js";
import type { Link } from "../link.js";
import type { ToolSet } from "../tools.js";
import { Delay } from "../waiting.js";

// The SDK runs any number of calls at once. Past this many, they are claimed in the usual way.
const SLOTS = 64;
// The backend takes back a grant that it hears nothing of for a few seconds.
const TAKE_UP_MS = 1000;
// Over a longer round trip every grant would be taken back, which costs more than a claim.
const LONGEST_ROUND_TRIP_MS = 2000;
const SHORTEST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;

/** A `grant` frame as it arrived. */
export interface EarlyClaim {
  /** As it stood before the claim. */
  call: Call;
  claimId: string;
  leaseMs: number;
  mayStartAtOnce(): boolean;
  /** How long until the backend must hear of it. */
  takeUpMs(): number;
}

/** Repeats `ready`, because only a recent answer shows that a grant was not held up. */
export class EarlyClaims {
  readonly #link: Link;
  readonly #tools: ToolSet;
  readonly #isBehind: () => Promise<boolean>;
  readonly #leases = new Map<string, number>(); // as claims showed them: the catalog may differ
  readonly #pause = new Delay();
  #answered: Moment;
  #isAsking = false; // as far as the backend knows
  #isFar = false; // then `ready` asks for nothing, and only measures the round trip
  #hasChanged = false;
  #isRunning = false;

  constructor(link: Link, tools: ToolSet, isBehind: () => Promise<boolean>) {
    this.#link = link;
    this.#tools = tools;
    this.#isBehind = isBehind;
    this.#answered = link.helloSent;
    link.signal.addEventListener("abort", () => this.askAgain());
  }

  welcomed(): void {
    this.#answered = this.#link.helloSent;
    this.#isAsking = false;
    this.askAgain();
  }

  receive({ call, claim_id, lease_ms }: GrantFrame): EarlyClaim {
    // The grant was made after the device sent any frame that was answered ahead of it.
    const [madeAfter, arrived] = [this.#answered, now()];
    return {
      call: { ...call, state: "queued", attempt: (call.attempt ?? 1) - 1 },
      claimId: claim_id,
      leaseMs: lease_ms,
      mayStartAtOnce: () => isWithin(lease_ms, madeAfter) && isWithin(TAKE_UP_MS, arrived),
      takeUpMs: () => arrived.steady + TAKE_UP_MS - performance.now(),
    };
  }

  /** The tools, a lease or the tab in front changed, or a grant was void, which ends the grants. */
  askAgain(lease?: [tool: string, leaseMs: number]): void {
    if (lease && this.#leases.get(lease[0]) === lease[1]) return;
    if (lease) this.#leases.set(...lease);
    this.#hasChanged = true;
    this.#pause.wake();
    if (!this.#isRunning) void this.#keepAsking();
  }

  async #keepAsking(): Promise<void> {
    this.#isRunning = true;
    do {
      this.#hasChanged = false;
      const leaseMs = this.#link.signal.aborted ? undefined : this.#shortestLease();
      // A grant would give the tab that the person is using no head start.
      const slots = leaseMs && !(await this.#isBehind().catch(() => true)) ? SLOTS : 0;
      const sent = now();
      if ((slots || this.#isAsking) && this.#link.level >= 2) {
        this.#isAsking = true;
        // Sent only once, because the next connection may be to an older backend.
        if (await this.#link.tryOnce({ type: "ready", slots: this.#isFar ? 0 : slots })) {
          this.#answered = sent;
          this.#isAsking = slots > 0;
          const isFar = performance.now() - sent.steady > LONGEST_ROUND_TRIP_MS;
          this.#hasChanged ||= isFar !== this.#isFar;
          this.#isFar = isFar;
        }
      }
      if (this.#hasChanged) continue;
      if (this.#link.signal.aborted || !(leaseMs || this.#isAsking)) break;
      const due = sent.steady + Math.min((leaseMs ?? 0) / 2, LONGEST_PAUSE_MS);
      await this.#pause.for(Math.max(due - performance.now(), SHORTEST_PAUSE_MS));
    } while (!this.#link.closed);
    this.#isRunning = false;
  }

  /** The idempotent tools' shortest lease, unless there are none or no grant could run here. */
  #shortestLease(): number | undefined {
    if (this.#link.level < 2) return undefined;
    const leases = [];
    for (const { name, idempotent, lease } of this.#tools.definitions) {
      const declared = idempotent && 1000 * (lease ?? this.#link.limits.default_lease ?? 0);
      const leaseMs = this.#leases.get(name) ?? declared;
      if (leaseMs && !this.#tools.handlerOf(name)) return undefined;
      if (leaseMs) leases.push(leaseMs);
    }
    return leases.length ? Math.min(...leases) : undefined;
  }
}
