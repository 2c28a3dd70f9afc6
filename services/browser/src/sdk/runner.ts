/** Tracks the install's open calls, and decides which to ask about, claim, stop or take over. */

import type { Call, GrantFrame } from "../wire.js";
import { Attempt, type Environment } from "./attempt.js";
import { isPast } from "./clocks.js";
import { askConsent, type ConsentHandler } from "./consent.js";
import type { RunningCall } from "./events.js";
import type { EarlyClaim, EarlyClaims } from "./extras/early-claims.js";
import type { JournalEntry } from "./journal.js";
import { extrasOn } from "./load-extras.js";
import { randomId } from "./random-id.js";
import { sleep } from "./waiting.js";

const OPEN_STATES = ["awaiting_consent", "queued", "running"];
// A frame can be overtaken by its call's ending. A later one means that Redis lost that ending.
const OVERTAKEN_WITHIN_MS = 5000;
const TIDY_MS = 60_000;

interface RunnerOptions extends Environment {
  installId: string;
  onConsent?: ConsentHandler;
  headStartMs: number;
  /** Whether the person is using another tab of this install. */
  isBehind(): Promise<boolean>;
}

interface OpenCall {
  call: Call;
  /** Not mentioned since the last `welcome`. */
  stale?: boolean;
  /** This revision has been acted on. */
  taken?: boolean;
  /** This connection may not claim it, with its tools as they are. */
  declined?: boolean;
  /** It came as a grant, which no attempt has been given yet. */
  early?: EarlyClaim;
  prompt?: AbortController;
}

export class Runner {
  readonly #env: RunnerOptions;
  readonly #open = new Map<string, OpenCall>();
  readonly #ended = new Map<string, number>(); // when, the oldest first
  readonly #attempts = new Map<Attempt, Promise<void>>();
  readonly #watched = new Set<string>(); // journal keys that are held here, or waited for
  readonly #tidying = setInterval(() => this.#guard(this.#env.finished.tidy()), TIDY_MS);
  #earlyClaims?: EarlyClaims;
  #closing = false;

  constructor(env: RunnerOptions) {
    this.#env = env;
  }

  get running(): RunningCall[] {
    return [...this.#attempts.keys()].flatMap((attempt) => attempt.running ?? []);
  }

  get hasBlockingCall(): boolean {
    return [...this.#open.values()].some(({ call }) => (call.mode ?? "blocking") === "blocking");
  }

  /** After each `welcome`. The backend now lists the open calls, but not those that have ended. */
  connected(): void {
    this.#earlyClaims?.welcomed();
    this.#guard(this.#watchJournal());
    this.#guard(this.#env.finished.tidy());
    for (const attempt of this.#attempts.keys()) attempt.confirm();
    for (const open of this.#open.values()) open.stale = true;
    if (this.#open.size) this.#guard(this.#dropStale());
  }

  receive(call: Call, early?: EarlyClaim): void {
    const known = this.#open.get(call.id);
    const isOurs = (call.install_id ?? this.#env.installId) === this.#env.installId;
    if (!isOurs || !OPEN_STATES.includes(call.state)) {
      this.#forget(call.id);
    } else if (!this.#isOvertaken(call)) {
      if (known && !known.stale && known.call.revision >= call.revision) return;
      const sameQuestion =
        call.state === "awaiting_consent" &&
        JSON.stringify(call.consent) === JSON.stringify(known?.call.consent);
      if (!sameQuestion) known?.prompt?.abort();
      const prompt = sameQuestion ? known?.prompt : undefined;
      const declined = known?.declined && !known.stale && call.state === "queued" && !early;
      this.#open.set(call.id, { call, prompt, declined, early });
      for (const attempt of this.#attemptsOn(call.id)) {
        attempt.claim.newer = early;
        attempt.confirm();
      }
      // A sibling runs it. Should that one die, its entry is taken over here.
      if (call.state === "running" && known?.call.state !== "running") {
        this.#guard(this.#watchJournal(call.id));
      }
      this.#consider(call.id);
      this.#env.changed();
    }
  }

  /** Handles a call that came already claimed. If it is not taken up, the backend requeues it. */
  receiveGrant(frame: GrantFrame): void {
    const early = frame.call.idempotent && this.#earlyClaims?.receive(frame);
    if (early) this.receive(early.call, early);
  }

  /** Tells the backend again whether this connection takes grants. */
  readonly askForGrants = (lease?: [string, number]): void => {
    const { link, tools, isBehind } = this.#env;
    if (this.#earlyClaims) this.#earlyClaims.askAgain(lease);
    else if (lease || tools.definitions.some(({ idempotent }) => idempotent)) {
      // Calls are claimed in the usual way without it, so one try is enough each time.
      extrasOn(link, AbortSignal.timeout(0))
        .then((extras) => {
          this.#earlyClaims ??= extras.newEarlyClaims(tools, isBehind);
          this.askForGrants(lease);
        })
        .catch(() => {});
    }
  };

  toolsChanged(): void {
    this.askForGrants();
    this.#guard(this.#watchJournal());
    for (const [id, open] of this.#open) {
      if (open.declined) open.declined = open.taken = false;
      this.#consider(id);
    }
  }

  /** Stops every handler, and resolves once their endings are reported or left in the journal. */
  async close(): Promise<void> {
    this.#closing = true;
    clearInterval(this.#tidying);
    for (const open of this.#open.values()) open.prompt?.abort();
    for (const attempt of this.#attempts.keys()) attempt.interrupt();
    await Promise.allSettled(this.#attempts.values());
    if (this.#env.link.revoked) await this.#env.finished.tidy(0).catch(() => {});
  }

  /** For a call that this connection can claim, the claim's reply shows whether it ended. */
  #isOvertaken(call: Call): boolean {
    const { id, state } = call;
    if (this.#open.has(id) || (state === "queued" && this.#env.tools.serves(call))) return false;
    return performance.now() - (this.#ended.get(id) ?? -Infinity) < OVERTAKEN_WITHIN_MS;
  }

  #consider(id: string): void {
    const { tools, link, onConsent } = this.#env;
    const open = this.#open.get(id);
    if (
      !open ||
      open.taken ||
      open.declined ||
      this.#closing ||
      !tools.serves(open.call, link.level < 2)
    )
      return;
    if (open.call.state === "awaiting_consent" && onConsent && !open.prompt) {
      open.prompt = new AbortController();
      this.#guard(askConsent(link, onConsent, open.call, open.prompt.signal));
    } else if (open.call.state === "queued" && !this.#isBusyWith(id)) {
      open.taken = true;
      this.#guard(this.#take(open));
    }
  }

  async #take(open: OpenCall): Promise<void> {
    const { journal, finished, tools, isBehind, headStartMs } = this.#env;
    const { call, early } = open;
    const isShared = !early && !call.page_id;
    if (isShared && (!tools.handlerOf(call.tool) || (await isBehind()))) await sleep(headStartMs);
    // A saved result is sent, not computed again. And a tool that started is not started again,
    // even if Redis has forgotten its claim.
    let earlier: string | undefined;
    let journalFailure: unknown;
    const keys = await journal.storage.keys().catch((error) => {
      journalFailure = error;
      return [];
    });
    for (const key of journal.among(keys, call.id)) {
      const entry = await journal.read(key);
      if (entry?.outcome || (entry?.started && !call.idempotent)) earlier = key;
    }
    const ran = call.idempotent ? undefined : await finished.recall(call, keys);
    if (earlier) this.#watch(earlier);
    // If that other attempt fails, the call is considered again.
    open.taken = !earlier && !this.#isBusyWith(call.id);
    if (!open.taken || this.#open.get(call.id) !== open) return;
    open.early = undefined;
    const key = journal.newKey(call.id);
    const entry = ran ?? { call, claimId: early?.claimId ?? randomId() };
    if (journalFailure) await this.#attempt(key, entry, early, journalFailure);
    else this.#watch(key, entry, early);
  }

  async #watchJournal(callId?: string): Promise<void> {
    const { journal } = this.#env;
    for (const key of journal.among(await journal.storage.keys(), callId)) this.#watch(key);
  }

  /** Works on a new entry at once, and on another's once its owner has died without ending it. */
  #watch(key: string, fresh?: JournalEntry, early?: EarlyClaim): void {
    const { journal, tools } = this.#env;
    if (this.#watched.has(key)) return;
    this.#watched.add(key);
    let wasHeld = false;
    const work = async () => {
      wasHeld = true;
      const entry = this.#closing ? undefined : (fresh ?? (await journal.read(key)));
      if (!entry || this.#closing) return;
      const { call, outcome, started, unsent } = entry;
      const needsTool = !outcome && (call.idempotent || !started);
      // Any page may hand in a result, but only the call's own may upload or stream for it.
      const mayTake = needsTool
        ? tools.serves(call) && tools.handlerOf(call.tool)
        : !((unsent || outcome?.chunk_count) && tools.isLeftToItsPage(call));
      if (fresh || mayTake) await this.#attempt(key, entry, early);
      else if (isPast(call)) await journal.storage.delete(key);
    };
    const working = journal.storage.hold(key, work).catch((error) => {
      if (wasHeld || !fresh) throw error;
      return this.#attempt(key, fresh, early, error); // a lock, too, can need the disk
    });
    this.#guard(working.finally(() => this.#watched.delete(key)));
  }

  async #attempt(
    key: string,
    entry: JournalEntry,
    early?: EarlyClaim,
    journalFailure?: unknown,
  ): Promise<void> {
    const { id } = entry.call;
    const attempt = new Attempt({ ...this.#env, askForGrants: this.askForGrants }, key, entry);
    attempt.claim.newer = this.#open.get(id)?.early;
    attempt.journalFailure = journalFailure;
    // If its claim has lapsed, the call is waiting to be claimed again.
    attempt.signal.addEventListener("abort", () => this.#consider(id));
    const run = attempt.run(early);
    this.#attempts.set(attempt, run);
    try {
      await run;
    } finally {
      this.#attempts.delete(attempt);
      const open = this.#open.get(id);
      if (open && attempt.wasDeclined) open.declined = true;
      if (attempt.endedCall) this.#forget(id);
      else this.#consider(id);
    }
  }

  /** On a slow link one may yet be listed, so its attempts are left to ask for themselves. */
  async #dropStale(): Promise<void> {
    await this.#env.link.request({ type: "grants" });
    for (const [id, open] of this.#open) if (open.stale) this.#drop(id);
  }

  #forget(id: string): void {
    const at = performance.now();
    for (const [oldest, endedAt] of this.#ended) {
      if (at - endedAt < OVERTAKEN_WITHIN_MS) break;
      this.#ended.delete(oldest);
    }
    this.#ended.delete(id);
    this.#ended.set(id, at);
    this.#drop(id);
    for (const attempt of this.#attemptsOn(id)) attempt.abort();
  }

  #drop(id: string): void {
    this.#open.get(id)?.prompt?.abort();
    this.#open.delete(id);
    this.#env.changed();
  }

  #attemptsOn(id: string): Attempt[] {
    return [...this.#attempts.keys()].filter((attempt) => attempt.call.id === id);
  }

  #isBusyWith(id: string): boolean {
    return this.#attemptsOn(id).some((attempt) => !attempt.signal.aborted);
  }

  #guard(work: Promise<unknown>): void {
    work.catch((error) => this.#closing || this.#env.emit("warning", error));
  }
}
