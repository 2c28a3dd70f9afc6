/** Remembers finished non-idempotent calls, so that none runs again if Redis forgets it. */

import type { Call } from "../wire.js";
import { type JournalEntry, keyOf } from "./journal.js";
import { parse, stringify } from "./json.js";
import type { DeviceStorage } from "./storage.js";

const REMEMBER_MS = 600_000;
const REMEMBER_CALLS = 1000;
// Of a call with a longer result, it is remembered only that it ran.
const LONGEST_RECORD = 65_536;

/** A key ends with the time until which it counts, so that tidying reads no values. */
const endOf = (key: string) => Number(key.slice(key.lastIndexOf("/") + 1));

export class Finished {
  readonly #storage: DeviceStorage;
  readonly #prefix: string;
  #added = 0;

  constructor(storage: DeviceStorage, userId: string, installId: string) {
    this.#storage = storage;
    this.#prefix = keyOf(userId, "finished", installId);
  }

  /** Past the backend's `keyRetention`, in seconds, the same id can be a new call. */
  async add({ call, claimId, outcome }: JournalEntry, keyRetention: number): Promise<void> {
    const end = Date.now() + Math.min(REMEMBER_MS, 1000 * keyRetention);
    const whole = stringify({ claimId, outcome });
    const record = whole.length > LONGEST_RECORD ? stringify({ claimId }) : whole;
    await this.#storage.set(`${this.#prefixOf(call)}${end}`, record);
    if (++this.#added % (REMEMBER_CALLS / 10) === 0) await this.tidy();
  }

  /** `keys` are all of the storage's. */
  async recall(call: Call, keys: string[]): Promise<JournalEntry | undefined> {
    const prefix = this.#prefixOf(call);
    const key = keys.find((key) => key.startsWith(prefix) && endOf(key) > Date.now());
    const record = key && (await this.#storage.get(key));
    return record ? { ...(parse(record) as JournalEntry), call, started: true } : undefined;
  }

  /** Removes what is too old, and the oldest past `most`. */
  async tidy(most = REMEMBER_CALLS): Promise<void> {
    const keys = (await this.#storage.keys()).filter((key) => key.startsWith(`${this.#prefix}/`));
    keys.sort((one, other) => endOf(other) - endOf(one));
    for (const [place, key] of keys.entries()) {
      if (place >= most || endOf(key) <= Date.now()) await this.#storage.delete(key);
    }
  }

  /** A Redis that lost its data may give the same id to a call with other arguments. */
  #prefixOf(call: Call): string {
    const request = stringify([call.tool, call.arguments]);
    let hash = 0;
    for (let at = 0; at < request.length; at++) {
      hash = Math.imul(hash ^ request.charCodeAt(at), 16777619);
    }
    return `${this.#prefix}${keyOf(call.id, String(hash))}/`;
  }
}
