/** The methods of a Bridge that list a user's installs, and call them all. */

import type { Call, Install, InstallList } from "../../src/wire.js";
import { type Arguments, CALL_OPTIONS, type CallOptions, Calls } from "./calls.js";
import { checkedText, checkOptions } from "./checks.js";
import { Refused, SetupError } from "./errors.js";
import { FleetRun } from "./fleet-run.js";
import { toJson } from "./json.js";
import type { Abortable } from "./signals.js";
import { realName } from "./tool-names.js";

const INSTALLS_PER_PAGE = 100;
// A backend at level 1 does not report its limit.
const USUAL_MAX_OPEN_CALLS = 1000;
const FOR_ONE_CALL = ["installId", "replyTo", "cancelOnAbort"] as const;

export interface CallAllOptions extends Omit<CallOptions, (typeof FOR_ONE_CALL)[number]> {
  /** How many calls may be open at once. Defaults to 200. */
  concurrency?: number;
  /** How many may start in a second. Defaults to 100. */
  rate?: number;
  /**
   * Called with a refusal that concerns one install. By default that is thrown after the last call.
   * After a stop, it is also given each install whose request got no answer.
   */
  onRefused?: (installId: string, refusal: Refused) => void;
  /** Called with the number of installs that are done, and the total. */
  onProgress?: (done: number, total: number) => void;
  /** After a stop, is given each call that was made but not yielded. */
  onStopped?: (call: Call) => void;
}

const CALL_ALL_OPTIONS = [
  ...CALL_OPTIONS.filter((name) => !FOR_ONE_CALL.some((other) => other === name)),
  ...["concurrency", "rate", "onRefused", "onProgress", "onStopped"],
] as (keyof CallAllOptions)[];

export class Fleets extends Calls {
  /** All of a user's installs, in the order of their ids. */
  async installs(userId: string, options: Abortable = {}): Promise<Install[]> {
    checkOptions("installs", options, "signal");
    const pages = [];
    for await (const page of this.#pages(userId, options.signal)) pages.push(page.installs);
    return pages.flat();
  }

  /**
   * Calls each of a user's installs that has the tool, and yields each call as it ends.
   * Leaving the loop, or an abort, cancels the open ones.
   */
  async *callAll(
    tool: string,
    args: Arguments | undefined,
    options: CallAllOptions,
  ): AsyncGenerator<Call, void> {
    checkOptions("callAll", options, ...CALL_ALL_OPTIONS);
    const { concurrency = 200, rate = 100, onRefused, onProgress, ...rest } = options;
    const { onStopped, signal, ...shared } = rest;
    if (!Number.isInteger(concurrency) || concurrency < 1 || !(rate > 0)) {
      throw new SetupError("`concurrency` must be a whole number from 1, and `rate` above 0.");
    }
    // Each install gets them as they are now.
    const written =
      typeof args === "string" ? args : toJson("arguments", args, { code: "invalid_arguments" });
    const argumentBytes = new TextEncoder().encode(written).length;
    const submit = (installId: string, signal: AbortSignal) => {
      const key = shared.idempotencyKey;
      const own = { installId, idempotencyKey: key && JSON.stringify([key, installId]), signal };
      return this.submit(tool, written, { ...shared, ...own });
    };
    const { installIds, room } = await this.#targets(checkedText("tool", tool), options);
    const total = installIds.length;
    const refused: [string, Refused][] = [];
    onProgress?.(0, total);
    const plan = { installIds, concurrency: Math.min(concurrency, room), rate, submit, signal };
    const run = new FleetRun(this, { ...plan, argumentBytes, onRefused, onStopped });
    try {
      for (let done = 1; done <= total; done++) {
        const [installId, outcome] = await run.next();
        onProgress?.(done, total);
        if (!(outcome instanceof Refused)) yield outcome;
        else if (onRefused) onRefused(installId, outcome);
        else refused.push([installId, outcome]);
      }
    } finally {
      await run.stop();
    }
    if (!refused[0]) return;
    const [installId, { code, message }] = refused[0];
    const said = `The call was refused for ${refused.length} of ${total} installs`;
    throw new Refused(code, `${said}, first for '${installId}': ${message}`);
  }

  /**
   * Those that are online come first, so that none waits for a call that nobody picks up.
   * Half of the user's limit is left for their other calls.
   */
  async #targets(tool: string, { userId, signal }: CallAllOptions) {
    const [online, offline]: [string[], string[]] = [[], []];
    let [hasInstalls, limit] = [false, USUAL_MAX_OPEN_CALLS];
    for await (const page of this.#pages(userId, signal)) {
      limit = page.max_open_calls ?? limit;
      for (const install of page.installs) {
        hasInstalls = true;
        if (!realName(tool, install.tools)) continue;
        (install.online ? online : offline).push(install.install_id);
      }
    }
    if (!hasInstalls) throw new Refused("no_target", "The user has no installs.");
    if (!online.length && !offline.length) {
      const message = `None of the user's installs has a tool '${tool}' that this key may call.`;
      throw new Refused("unknown_tool", message);
    }
    return { installIds: online.concat(offline), room: Math.max(1, Math.floor(limit / 2)) };
  }

  /** A backend at level 1 gives them all as one page. */
  async *#pages(userId: string, signal?: AbortSignal): AsyncGenerator<InstallList, void> {
    let cursor: InstallList["cursor"];
    do {
      const query = { user_id: checkedText("userId", userId), cursor, limit: INSTALLS_PER_PAGE };
      const question = { query, has: "installs", signal } as const;
      const page = await this.connection.ask<InstallList>("GET", "/v1/installs", question);
      yield page;
      cursor = page.cursor;
    } while (cursor);
  }
}
