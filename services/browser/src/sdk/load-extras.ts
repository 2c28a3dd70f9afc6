/** Loads the part of the SDK that many pages never need. */

import { isAboutTheFrame } from "./claim.js";
import { Refused, ToolError, tooOldFor } from "./errors.js";
import type { Extras } from "./extras/index.js";
import type { Link } from "./link.js";
import { outcomeOf, ToolResult } from "./results.js";
import { backoff, sleep } from "./waiting.js";

// So few are not worth telling anyone.
const QUIET_FAILURES = 2;

let loaded: typeof import("./extras/index.js") | undefined;
let failures = 0;
let failedUrl: string | undefined;

/** Tries until `signal` aborts, as a transfer itself would. */
export async function extrasOn(link: Link, signal = link.signal): Promise<Extras> {
  if (link.level < 2) throw tooOldFor("files");
  while (!loaded) {
    signal.throwIfAborted();
    try {
      loaded = await (failedUrl ? import(`${failedUrl}?${failures}`) : import("./extras/index.js"));
    } catch (error) {
      // Chromium never fetches a failed address again. Its message says where the file should be.
      failedUrl = /module: (http[^?]+)/.exec(`${error}`)?.[1];
      if (failures++ === QUIET_FAILURES) console.warn(error);
      await sleep(backoff(failures, 2000));
    }
  }
  return loaded.default(link, [Refused, ToolError, ToolResult, outcomeOf, isAboutTheFrame]);
}
