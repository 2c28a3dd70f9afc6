/** Knows whether the person last used this tab, or another tab of the same install. */

import { randomId } from "./random-id.js";

/**
 * The tab in front holds a Web Lock, and a tab that the person turns to steals it. Gives a function
 * that tells whether this tab is behind. `changed` is called when its answer may have changed.
 */
export function watchTabs(
  name: string,
  signal: AbortSignal,
  changed: () => void,
): () => Promise<boolean> {
  if (typeof document === "undefined") return async () => false;
  const { locks } = navigator;
  if (!locks) {
    for (const event of ["focus", "blur"]) addEventListener(event, changed, { signal });
    return async () => !document.hasFocus();
  }

  // Only the lock manager knows the order of events, so a tab asks it each time.
  // A second lock, which nobody steals, shows under which client id this tab appears.
  const ownName = name + randomId();
  const releases = new Map<string, (nothing?: undefined) => void>();
  let openRequests = 0; // above 0 while this tab holds the lock or has asked for it
  const take = (lock: string) => {
    const held = new Promise((release) => releases.set(lock, release));
    const isNewlyInFront = lock === name && openRequests++ === 0;
    const hold = () => {
      if (isNewlyInFront) changed();
      return held;
    };
    locks.request(lock, { steal: true }, hold).catch(() => {
      if (lock === name && --openRequests === 0) changed();
    });
  };
  take(ownName);
  if (document.hasFocus()) take(name);
  for (const event of ["focus", "pointerdown", "keydown"]) {
    addEventListener(event, () => take(name), { capture: true, signal });
  }
  signal.addEventListener("abort", () => {
    for (const release of releases.values()) release();
  });

  return async () => {
    const { held = [] } = await locks.query();
    const [front, own] = [name, ownName].map((lock) => held.find((each) => each.name === lock));
    return !!front && front.clientId !== own?.clientId;
  };
}
