/** Holds the install id, the journal and unsent messages. An install's tabs share one. */

import { queues } from "./waiting.js";

/** How the key of a blob ends. */
export const BLOB_SUFFIX = "/blob:";

export interface DeviceStorage {
  keys(): Promise<string[]>;
  get(key: string): Promise<string | undefined>;
  /** Resolves once the value would survive a crash. */
  set(key: string, value: string): Promise<void>;
  delete(key: string): Promise<void>;
  /**
   * With `setBlob` and `getBlob`, an upload resumes after a crash. `keys` and `delete` cover blobs
   * too.
   */
  setBlob?(key: string, value: Blob): Promise<void>;
  getBlob?(key: string): Promise<Blob | undefined>;
  /** Runs `work` once nobody else holds `key`. A holder that dies lets go. */
  hold<T>(key: string, work: () => Promise<T>): Promise<T>;
}

/** Keeps nothing past the end of the process. */
export function memoryStorage(): DeviceStorage {
  const values = new Map<string, string | Blob>();
  const get = async <T>(key: string) => values.get(key) as T | undefined;
  const set = async (key: string, value: string | Blob) => void values.set(key, value);
  return {
    keys: async () => [...values.keys()],
    get,
    set,
    getBlob: get,
    setBlob: set,
    delete: async (key) => void values.delete(key),
    hold: queues(),
  };
}
