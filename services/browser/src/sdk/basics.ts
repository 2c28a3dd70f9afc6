import type { Call } from "../wire.js";

/** 128 random bits. `crypto.randomUUID` is missing from pages served over plain HTTP. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** The API level that this release understands. A peer that states no level is at level 1. */
export const API_LEVEL = 2;

/** A wait that `wake` can cut short. */
export class Nap {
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

export const sleep = (ms: number): Promise<void> => new Nap().for(ms);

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

/** A time by both clocks. The steady one may stand still while the machine sleeps. */
export interface Moment {
  steady: number;
  wall: number;
}

export const now = (): Moment => ({ steady: performance.now(), wall: Date.now() });

/** False also if the clocks disagree on how long it has been, since neither is then sure. */
export function isWithin(ms: number, since: Moment): boolean {
  const [steady, wall] = [performance.now() - since.steady, Date.now() - since.wall];
  return Math.max(steady, wall) <= ms && Math.abs(wall - steady) < 1000;
}

/** When a call that is seen now has surely expired, however wrong this device's clock is. */
export const surelyOverBy = (call: Call): number =>
  Date.now() + Date.parse(call.deadline) - Date.parse(call.created_at);

/** Whether its deadline has passed, by this device's clock. */
export const isPast = (call: Call): boolean => Date.parse(call.deadline) < Date.now();
