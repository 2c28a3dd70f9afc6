/** Knows whether the person last used this tab, or another tab of the same install. */

/** The tab in front holds a Web Lock, and a tab that the person turns to steals it. */
export function watchTabs(name: string, signal: AbortSignal): () => Promise<boolean> {
  if (typeof document === "undefined") return async () => false;
  const { locks } = navigator;
  if (!locks) return async () => !document.hasFocus();

  let inFront = false;
  let release = () => {};
  const comeForward = () => {
    if (inFront) return;
    inFront = true;
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    locks
      .request(name, { steal: true }, () => held)
      .catch(() => {
        inFront = false;
      });
  };
  for (const event of ["focus", "pointerdown", "keydown"]) {
    addEventListener(event, comeForward, { capture: true, signal });
  }
  signal.addEventListener("abort", () => release());
  if (document.hasFocus()) comeForward();

  return async () => !inFront && !!(await locks.query()).held?.some((lock) => lock.name === name);
}
