/** Loads what a page shows, tries again when that fails, and says when it is no longer current. */

import { backoff } from "../sdk/waiting.js";
import { isTransient } from "./api.js";
import { type Child, coalesced, every, fill, h } from "./dom.js";
import { messageOf, moment } from "./format.js";
import type { Visit } from "./page.js";
import { empty, notice } from "./widgets.js";

const WITHOUT_FEED_MS = 5000;
const LONGEST_BACKOFF_MS = 3000;

interface Source<T> {
  /** `signal` aborts when the answer is no longer wanted. */
  read(signal: AbortSignal): Promise<T>;
  show(data: T): void;
  /** For what the feed does not tell of. Anything else is polled only while the feed is down. */
  refreshMs?: number;
  /** The page's own words for an error that trying again will not fix. */
  explain?(error: unknown): Child;
}

export class Loader<T> {
  readonly element: HTMLElement;
  readonly refreshSoon: () => void;
  readonly #source: Source<T>;
  readonly #visit: Visit;
  readonly #status = h("div", { class: "slot", role: "status" });
  readonly #content: HTMLElement;
  #currentQuery = new AbortController();
  #loading?: Promise<void>;
  #isWantedAgain = false;
  #failures = 0;
  #retry?: ReturnType<typeof setTimeout>;
  #said = "";

  constructor(visit: Visit, source: Source<T>, ...content: Child[]) {
    const { api, feed, signal } = visit;
    [this.#visit, this.#source] = [visit, source];
    this.#content = h("div", "stack", ...content);
    this.element = h("div", "stack", this.#status, this.#content);
    this.refreshSoon = coalesced(() => this.refresh(), signal);
    feed.listen("live", this.refreshSoon, signal);
    feed.listen("reset", this.refreshSoon, signal);
    const stopListening = api.on("silence", (error) => error && this.#fail(error));
    signal.addEventListener("abort", () => {
      stopListening();
      this.#currentQuery.abort();
    });
    const poll = () => {
      const isDue = (source.refreshMs || !feed.isLive) && !document.hidden;
      if (isDue && !this.#loading && !this.#failures) void this.refresh();
    };
    every(source.refreshMs ?? WITHOUT_FEED_MS, poll, signal);
    queueMicrotask(() => this.restart()); // once the page has been put together
  }

  /** Loads afresh after the query has changed, which makes what is shown out of date. */
  restart(): Promise<void> {
    this.#currentQuery.abort();
    this.#currentQuery = new AbortController();
    [this.#loading, this.#failures, this.#content.hidden] = [undefined, 0, true];
    this.#say("loading", h("p", "muted loading", "Loading…"));
    return this.refresh();
  }

  /** Asks again, and keeps what is shown meanwhile. Loads never overlap. */
  refresh(): Promise<void> {
    if (this.#visit.signal.aborted) return Promise.resolve();
    this.#isWantedAgain = true;
    this.#loading ??= this.#load(this.#currentQuery.signal);
    return this.#loading;
  }

  async #load(signal: AbortSignal): Promise<void> {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    this.#isWantedAgain = false;
    try {
      const data = await this.#source.read(signal);
      if (signal.aborted) return;
      [this.#failures, this.#content.hidden] = [0, false];
      this.#content.classList.remove("stale");
      this.#say("");
      this.#source.show(data);
    } catch (error) {
      if (signal.aborted) return;
      this.#fail(error);
    }
    this.#loading = undefined;
    if (this.#isWantedAgain && !this.#retry) await this.refresh();
  }

  #fail(error: unknown): void {
    const why = messageOf(error);
    const card = (text: string) => h("div", "card", empty("alert", "That did not load", text));
    if (!isTransient(error)) {
      [this.#failures, this.#content.hidden] = [0, true];
      this.#say(why, this.#source.explain?.(error) || card(why));
      return;
    }
    if (this.#content.hidden) {
      this.#say(why, card(`${why} Trying again.`));
    } else if (!this.#content.classList.contains("stale")) {
      this.#content.classList.add("stale");
      const text = `Loading has failed since ${moment(Date.now())}. ${why} Trying again.`;
      this.#say("stale", notice("This is not current", text));
    }
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.refresh(), backoff(this.#failures++, LONGEST_BACKOFF_MS));
  }

  /** A screen reader reads out each change, so the same thing is not said twice. */
  #say(key: string, words?: Child): void {
    if (key !== this.#said) fill(this.#status, words);
    this.#said = key;
  }
}
