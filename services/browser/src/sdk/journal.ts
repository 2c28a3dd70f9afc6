/** What this install has claimed and not yet had answered, kept across reloads and crashes. */

import type { Call } from "../wire.js";
import type { Upload } from "./files.js";
import { parse, stringify } from "./json.js";
import { randomId } from "./random-id.js";
import type { Outcome } from "./results.js";
import { BLOB_SUFFIX, type DeviceStorage } from "./storage.js";

const FORMAT = 1;

export interface JournalEntry {
  call: Call;
  claimId: string;
  /** The claim of an earlier attempt that died. */
  replaces?: string;
  /** Saved before the handler is called: without it, the tool is known not to have run. */
  started?: boolean;
  outcome?: Outcome;
  /** The real outcome, while its files are on their way. `outcome` is for if they never arrive. */
  unsent?: { outcome: Outcome; uploads: Upload[] };
}

export const keyOf = (...parts: string[]): string =>
  parts.map((part) => `/${encodeURIComponent(part)}`).join("");

/** The id that this browser or folder has for the user, made on first use. */
export function installIdOf(storage: DeviceStorage, userId: string): Promise<string> {
  const key = keyOf(userId, "install");
  // Waiting for a lock does not keep Node alive, and the device has no socket yet that would.
  const alive = setInterval(() => {}, 1000);
  const held = storage.hold(key, async () => {
    const saved = await storage.get(key);
    if (saved) return saved;
    const installId = randomId();
    await storage.set(key, installId);
    return installId;
  });
  return held.finally(() => clearInterval(alive));
}

/** Removes the user's install id and journal, and nobody else's. */
export async function forgetUser(storage: DeviceStorage, userId: string): Promise<void> {
  for (const key of await storage.keys()) {
    if (key.startsWith(`${keyOf(userId)}/`)) await storage.delete(key);
  }
}

/** An entry belongs to whoever holds its key in the storage. */
export class Journal {
  readonly #prefix: string;

  constructor(
    readonly storage: DeviceStorage,
    userId: string,
    installId: string,
  ) {
    this.#prefix = keyOf(userId, "journal", installId);
  }

  newKey(callId: string): string {
    return this.#prefix + keyOf(callId, randomId());
  }

  /** For the bytes of an entry's upload. It is not `among` the entries, also for older releases. */
  blobKey(key: string, number: number): string {
    return `${this.#prefix}:${key.slice(this.#prefix.length)}/${number}${BLOB_SUFFIX}`;
  }

  /** Of the storage's keys, those of one call's entries, or of all. */
  among(keys: string[], callId?: string): string[] {
    const prefix = `${this.#prefix}${callId ? keyOf(callId) : ""}/`;
    return keys.filter((key) => key.startsWith(prefix));
  }

  /** Throws on a newer release's entry, so that it is neither changed nor its call run. */
  async read(key: string): Promise<JournalEntry | undefined> {
    const text = await this.storage.get(key);
    if (!text) return undefined;
    const { format, ...entry } = parse(text) as JournalEntry & { format: number };
    if (format > FORMAT) {
      throw Error(
        `The journal has format ${format}, and this release reads format ${FORMAT}. ` +
          "Upgrade toolbridge-device; the journal is untouched.",
      );
    }
    return entry;
  }

  async write(key: string, entry: JournalEntry): Promise<void> {
    await this.storage.set(key, stringify({ format: FORMAT, ...entry }));
  }
}
