/** Waiting for a time, for a retry, or for earlier work. */

/** A wait that `wake` can cut short. */
export class Delay {
  wake: () => void = () => {};

  for(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

export const sleep = (ms: number): Promise<void> => new Delay().for(ms);

/** Gives a function that runs each key's work one at a time, in the order in which it was given. */
export function queues(): <T>(key: string, work: () => Promise<T>) => Promise<T> {
  const last = new Map<string, Promise<unknown>>();
  return (key, work) => {
    const turn = (last.get(key) ?? Promise.resolve()).then(work, work);
    last.set(key, turn);
    return turn.finally(() => last.get(key) === turn && last.delete(key));
  };
}

/** Milliseconds before another try, spread so that many devices do not return at once. */
export const backoff = (failures: number, longest = 10_000): number =>
  Math.min(longest, 200 * 2 ** failures) * (0.5 + Math.random() / 2);
