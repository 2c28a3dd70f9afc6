/** The methods of a Bridge with which an app's server pairs its users' devices. */

import type { Pairing } from "../../src/wire.js";
import { checkedText, checkOptions, inPath } from "./checks.js";
import { Fleets } from "./fleets.js";
import type { Abortable } from "./signals.js";

export class Pairings extends Fleets {
  /** The request of the device that shows this code. Wrong codes count against `userId`. */
  async pairing(userCode: string, options: { userId?: string } & Abortable = {}): Promise<Pairing> {
    checkOptions("pairing", options, "userId", "signal");
    const { userId, signal } = options;
    await this.connection.requireLevel2("pairing", signal);
    const path = `/v1/pairings/${inPath("userCode", userCode)}`;
    return this.connection.ask("GET", path, { query: { user_id: userId }, signal });
  }

  /** Makes the code's device a new install of this user. Tried once, as a code works once. */
  approvePairing(userCode: string, options: { userId: string } & Abortable): Promise<Pairing> {
    return this.#answer("approve", userCode, options);
  }

  /** Denies the device that shows this code. The request is not retried. */
  denyPairing(userCode: string, options: { userId?: string } & Abortable = {}): Promise<Pairing> {
    return this.#answer("deny", userCode, options);
  }

  async #answer(verb: string, userCode: string, options: { userId?: string } & Abortable = {}) {
    checkOptions(`${verb}Pairing`, options, "userId", "signal");
    const { userId, signal } = options;
    await this.connection.requireLevel2("pairing", signal);
    const json = { user_code: checkedText("userCode", userCode), user_id: userId };
    return this.connection.askOnce<Pairing>("POST", `/v1/pairings/${verb}`, { json, signal });
  }
}
