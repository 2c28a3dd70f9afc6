/** Carries one turn's requests, through outages, until the turn is over. */

import type { TurnClaim } from "../../../src/wire.js";
import type { Bridge } from "../bridge.js";
import type { Question } from "../connection.js";

export class TurnLink {
  constructor(
    readonly bridge: Bridge,
    readonly claim: TurnClaim,
    readonly signal: AbortSignal,
  ) {}

  async ask<T = void>(route: string, fields: object = {}, more: Question<T> = {}): Promise<T> {
    const question = { json: { claim: this.claim, ...fields }, signal: this.signal, ...more };
    return this.bridge.connection.ask("POST", `/v1/turns/${route}`, question);
  }
}
