/** Waiting that an `AbortSignal` ends, with no timer or listener left behind. */

export interface Abortable {
  /** Ends the wait, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

// Node warns of a signal with over ten listeners, and `AbortSignal.any` leaks on a lasting one.
const followers = new WeakMap<AbortSignal, Set<AbortController>>();

function followersOf(signal: AbortSignal): Set<AbortController> {
  const known = followers.get(signal);
  if (known) return known;
  const all = new Set<AbortController>();
  followers.set(signal, all);
  signal.addEventListener("abort", () => {
    for (const each of all) each.abort(signal.reason);
  });
  return all;
}

/** A controller that also aborts when one of `signals` does, until it is released. */
export function follow(...signals: (AbortSignal | undefined)[]) {
  const controller = new AbortController();
  const given = signals.filter((signal) => !!signal);
  for (const signal of given) {
    if (signal.aborted) controller.abort(signal.reason);
    else followersOf(signal).add(controller);
  }
  const release = () => {
    for (const signal of given) followers.get(signal)?.delete(controller);
  };
  return Object.assign(controller, { release });
}

/** Settles as `work` does, unless `signal` aborts first. */
export function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  const own = follow(signal);
  return new Promise<T>((resolve, reject) => {
    if (own.signal.aborted) reject(own.signal.reason);
    own.signal.addEventListener("abort", () => reject(own.signal.reason));
    work.then(resolve, reject);
  }).finally(own.release);
}

export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout>;
  const rung = new Promise<void>((resolve) => {
    timer = setTimeout(resolve, ms);
  });
  return unlessAborted(rung, signal).finally(() => clearTimeout(timer));
}

/** For a last request on the way out. It gets two seconds, and may fail. */
export async function briefly(work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), 2000);
  await work(controller.signal).catch(() => {});
  clearTimeout(timer);
}

/** A clock that never goes back. */
export const seconds = (): number => performance.now() / 1000;
