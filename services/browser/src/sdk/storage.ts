/** Where the install id and the journal live. Every tab or process of an install shares one. */

export interface DeviceStorage {
  keys(): Promise<string[]>;
  get(key: string): Promise<string | undefined>;
  /** Resolves once the value would survive a crash. */
  set(key: string, value: string): Promise<void>;
  delete(key: string): Promise<void>;
  /** Runs `work` once nobody else holds `key`. A holder that dies lets go. */
  hold<T>(key: string, work: () => Promise<T>): Promise<T>;
}

/** Keeps nothing past the end of the process. */
export function memoryStorage(): DeviceStorage {
  const values = new Map<string, string>();
  const holders = new Map<string, Promise<unknown>>();
  return {
    keys: async () => [...values.keys()],
    get: async (key) => values.get(key),
    set: async (key, value) => void values.set(key, value),
    delete: async (key) => void values.delete(key),
    async hold(key, work) {
      const turn = (holders.get(key) ?? Promise.resolve()).then(work, work);
      holders.set(key, turn);
      try {
        return await turn;
      } finally {
        if (holders.get(key) === turn) holders.delete(key);
      }
    },
  };
}
