/** The id of this tab's page, which outlives a reload and is not shared with a copy of the tab. */

import { randomId } from "./random-id.js";

// Browsers blur their clocks.
const SLACK_MS = 1000;

let id: string | undefined;

/**
 * A duplicated tab, or one from `window.open`, gets a copy of sessionStorage. So the id lies there
 * only from when a page is left until the next has taken it.
 */
export function pageIdOfTab(): string {
  if (id) return id;
  try {
    // Frames share their tab's storage.
    const key = `toolbridge:page${top === self ? "" : location.pathname}`;
    const take = () => sessionStorage.removeItem(key);
    const [leftAt, left] = sessionStorage.getItem(key)?.split(" ") ?? [];
    // The next page begins to load before the last is left. A later one may be in a copy of a tab
    // whose page had not taken the id.
    id = performance.timeOrigin < Number(leftAt) + SLACK_MS ? left : randomId();
    take();
    addEventListener("pageshow", take);
    addEventListener("pagehide", () => sessionStorage.setItem(key, `${Date.now()} ${id}`));
  } catch {
    // Not a page, or one that may store nothing.
  }
  return id ?? randomId();
}
