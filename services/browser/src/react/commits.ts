/** Lets a tool wait until React has shown what the tool changed. */

import { startTransition, useEffect, useState } from "react";

// A view that suspends for longer than this does not hold up the result.
const LONGEST_WAIT_MS = 5000;

/** Called after a commit and its effects. Gives whether to wait for one more. */
type Waiter = () => boolean;

export class Commits {
  /** Set by a `CommitWatcher`. */
  request?: (waiter: Waiter) => void;

  /**
   * Resolves once two commits in a row end with the same `version`. One is not enough, because an
   * effect of a new view may bring yet another, as a redirect does.
   */
  settled(version: () => number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, LONGEST_WAIT_MS);
      let seen: number | undefined;
      this.request?.(() => {
        const before = seen;
        seen = version();
        if (seen !== before) return true;
        clearTimeout(timer);
        resolve();
        return false;
      });
    });
  }
}

/**
 * Its update is a transition, which React commits after earlier updates unless they suspend, and
 * together with a transition that began in the same tick. It must come after the app in the tree.
 */
export function CommitWatcher({ commits }: { commits: Commits }): null {
  const [waiters, setWaiters] = useState<Waiter[]>([]);
  useEffect(() => {
    const wait = (waiter: Waiter) => startTransition(() => setWaiters((all) => [...all, waiter]));
    commits.request = wait;
    for (const waiter of waiters.splice(0)) if (waiter()) wait(waiter);
  }, [commits, waiters]);
  return null;
}
