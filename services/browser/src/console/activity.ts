/** The last five minutes of finished calls, in buckets, gathered whichever page is open. */

import type { Call, CallPage } from "../wire.js";
import type { Api } from "./api.js";
import type { Feed } from "./feed.js";
import { latencyOf, type State } from "./format.js";

export const BUCKET_MS = 5000;
const BUCKETS = 60;
const SEED_CALLS = 200;
// Past this many in a bucket, the percentiles come from a uniform sample.
const MAX_SAMPLES = 500;

export interface Bucket {
  start: number;
  total: number;
  outcomes: Partial<Record<State, number>>;
  /** Of completed calls, in milliseconds. */
  latencies: number[];
}

const emptyBucket = (start: number): Bucket => ({ start, total: 0, outcomes: {}, latencies: [] });
const startOf = (time: number) => Math.floor(time / BUCKET_MS) * BUCKET_MS;

export class Activity {
  /** Calls that ended before this time may be missing. */
  knownSince = 0;
  readonly #api: Api;
  readonly #buckets = new Map<number, Bucket>();
  /** The newest calls, which both the feed and the first page of calls can bring. */
  #counted = new Set<string>();

  constructor(api: Api, feed: Feed) {
    this.#api = api;
    feed.on("call", (call) => this.#count(call));
    feed.on("reset", async () => {
      this.#buckets.clear();
      this.#counted = new Set();
      this.knownSince = api.now();
      const page = await api.get<CallPage>("calls", { limit: SEED_CALLS }).catch(() => undefined);
      if (!page) return;
      const oldest = page.calls.at(-1);
      this.knownSince = page.cursor && oldest ? Date.parse(oldest.created_at) : 0;
      for (const call of page.calls.reverse()) {
        feed.remember(call);
        this.#count(call);
      }
    });
  }

  /** Oldest first. The last one is still filling. */
  get buckets(): Bucket[] {
    const first = this.#firstStart();
    return Array.from({ length: BUCKETS }, (_, index) => {
      const start = first + index * BUCKET_MS;
      return this.#buckets.get(start) ?? emptyBucket(start);
    });
  }

  #firstStart(): number {
    return startOf(this.#api.now()) - (BUCKETS - 1) * BUCKET_MS;
  }

  #count(call: Call): void {
    if (!call.finished_at || this.#counted.has(call.id)) return;
    if (this.#counted.size > 100_000) this.#counted.clear();
    this.#counted.add(call.id);

    const start = startOf(Date.parse(call.finished_at));
    let bucket = this.#buckets.get(start);
    if (!bucket) {
      const first = this.#firstStart();
      for (const old of this.#buckets.keys()) if (old < first) this.#buckets.delete(old);
      bucket = emptyBucket(start);
      this.#buckets.set(start, bucket);
    }
    const seen = bucket.outcomes[call.state] ?? 0;
    bucket.outcomes[call.state] = seen + 1;
    bucket.total++;
    const slot = seen < MAX_SAMPLES ? seen : Math.floor(Math.random() * (seen + 1));
    if (call.state === "completed" && slot < MAX_SAMPLES) {
      bucket.latencies[slot] = latencyOf(call) ?? 0;
    }
  }
}

/** By nearest rank. A sampled bucket's values each stand for several calls. */
export function percentile(buckets: Bucket[], fraction: number): number | undefined {
  const samples = buckets
    .flatMap(({ latencies, outcomes }) =>
      latencies.map((ms) => ({ ms, weight: (outcomes.completed ?? 0) / latencies.length })),
    )
    .sort((a, b) => a.ms - b.ms);
  let rank = fraction * samples.reduce((sum, { weight }) => sum + weight, 0);
  return samples.find(({ weight }) => {
    rank -= weight;
    return rank <= 0;
  })?.ms;
}
