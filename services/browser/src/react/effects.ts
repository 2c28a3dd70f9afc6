/** Effects that React lacks. */

import { useEffect, useInsertionEffect, useRef } from "react";

/** The value of the last render that was committed, set before any other effect runs. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  return latest;
}

const uses = new WeakMap<object, number>();

/**
 * Calls `end` once the component no longer uses `thing`. StrictMode's trial unmount does not
 * count: the mount that follows it comes before the microtask.
 */
export function useEnd<T extends object>(thing: T | undefined, end: (thing: T) => void): void {
  const latestEnd = useLatest(end);
  useEffect(() => {
    if (!thing) return;
    const use = (uses.get(thing) ?? 0) + 1;
    uses.set(thing, use);
    return () => queueMicrotask(() => uses.get(thing) === use && latestEnd.current(thing));
  }, [thing, latestEnd]);
}
