/** `Bridge`, the client through which an agent calls tools and manages a deployment. */

import type * as wire from "../../src/wire.js";
import { checkedText, checkOptions, inPath, type Several, several } from "./checks.js";
import type { Paging } from "./conversations.js";
import { isRefusal } from "./errors.js";
import { serverSent } from "./http.js";
import { fromJson, toJson } from "./json.js";
import { Pairings } from "./pairings.js";
import { type Abortable, sleep } from "./signals.js";

export interface ToolsOptions extends Abortable {
  userId?: string | null;
  installId?: string | null;
  tags?: Several;
}

const installOf = (userId: string, installId: string): wire.InstallRef => ({
  user_id: checkedText("userId", userId),
  install_id: checkedText("installId", installId),
});

/**
 * Calls tools on people's devices. It holds no connection, so there is nothing to open or close.
 *
 * Through an outage each request is repeated, safely, for `retryFor` seconds; then it throws
 * `Refused` with the code `unavailable`. A fault throws `internal` at once.
 */
export class Bridge extends Pairings {
  /** The tools of an install, a user or the catalog. `format` names a provider's form. */
  tools<T = Record<string, unknown>>(
    options: ToolsOptions & { format: wire.ToolFormat },
  ): Promise<T[]>;
  tools(options?: ToolsOptions): Promise<wire.Tool[]>;
  async tools(options: ToolsOptions & { format?: wire.ToolFormat } = {}): Promise<unknown[]> {
    checkOptions("tools", options, "userId", "installId", "tags", "format", "signal");
    const { userId, installId, format, signal } = options;
    const tags = several("tags", options.tags ?? []).join();
    const query = { user_id: userId, install_id: installId, tags, format };
    // A bigint in a schema would break the provider's client that is given it.
    const question = { query, has: "tools", parse: JSON.parse, signal } as const;
    return (await this.connection.ask<wire.ToolList>("GET", "/v1/tools", question)).tools;
  }

  /** A token for a device, which lasts `ttl` seconds. */
  async token(
    userId: string,
    installId: string,
    options: { ttl?: number } & Abortable = {},
  ): Promise<string> {
    checkOptions("token", options, "ttl", "signal");
    const json = { ...installOf(userId, installId), ttl: options.ttl };
    const question = { json, has: "token", signal: options.signal } as const;
    return (await this.connection.ask<wire.Token>("POST", "/v1/tokens", question)).token;
  }

  /** Signs an install out. Returns how many of its calls were cancelled. */
  async revoke(userId: string, installId: string, options: Abortable = {}): Promise<number> {
    checkOptions("revoke", options, "signal");
    const question = { ...options, json: installOf(userId, installId), has: "cancelled" } as const;
    const path = "/v1/installs/revoke";
    return (await this.connection.ask<wire.Revocation>("POST", path, question)).cancelled;
  }

  /** Erases all that is stored about a user, and voids their tokens. */
  async eraseUser(userId: string, options: Abortable = {}): Promise<wire.Erasure> {
    checkOptions("eraseUser", options, "signal");
    const json = { user_id: checkedText("userId", userId) };
    const erase = () =>
      this.connection.askOnce<wire.Erasure>("POST", "/v1/users/erase", { ...options, json });
    return this.connection.retrying(erase, options.signal, false);
  }

  async grants(
    userId: string,
    options: { installId?: string } & Abortable = {},
  ): Promise<wire.Grant[]> {
    checkOptions("grants", options, "installId", "signal");
    const query = { user_id: checkedText("userId", userId), install_id: options.installId };
    const question = { query, signal: options.signal };
    return (await this.connection.ask<wire.GrantList>("GET", "/v1/grants", question)).grants;
  }

  /** Withdraws a user's grants, or those of one install or tool, and returns them. */
  async withdrawGrants(
    userId: string,
    options: { installId?: string; tool?: string } & Abortable = {},
  ): Promise<wire.Grant[]> {
    checkOptions("withdrawGrants", options, "installId", "tool", "signal");
    const { installId, tool, signal } = options;
    const json = { user_id: checkedText("userId", userId), install_id: installId, tool };
    const path = "/v1/grants/withdraw";
    return (await this.connection.ask<wire.GrantList>("POST", path, { json, signal })).grants;
  }

  /** Puts one event on the bus. Tried once: without an `id`, a repeat is a second call. */
  async publish(event: wire.Event | object, options: Abortable = {}): Promise<wire.Published> {
    checkOptions("publish", options, "signal");
    const body = toJson("event", event);
    return this.connection.askOnce("POST", "/v1/events", { ...options, body });
  }

  /** A page of the entries that the bus refused, newest first. */
  async deadLetters(options: Paging = {}): Promise<wire.DeadLetterPage> {
    checkOptions("deadLetters", options, "cursor", "limit", "signal");
    const { signal, ...query } = options;
    return this.connection.ask("GET", "/v1/dead-letters", { query, signal });
  }

  /** Puts a dead letter's event back on the bus. Tried once, as `publish` is. */
  async replay(letterId: string, options: Abortable = {}): Promise<wire.Published> {
    checkOptions("replay", options, "signal");
    const path = `/v1/dead-letters/${inPath("letterId", letterId)}/replay`;
    return this.connection.askOnce("POST", path, options);
  }

  /** The id to pass to `feed` for everything that happens from now on. */
  async feedPosition(options: Abortable = {}): Promise<string> {
    checkOptions("feedPosition", options, "signal");
    const answer = await this.#openFeed("", options.signal);
    answer.close();
    return answer.position;
  }

  /** Life-cycle events after an event's id, or from the first read. It resumes through outages. */
  async *feed(options: { after?: string } & Abortable = {}): AsyncGenerator<wire.FeedEvent, void> {
    checkOptions("feed", options, "after", "signal");
    const { signal } = options;
    let after = checkedText("after", options.after ?? "");
    for (;;) {
      const answer = await this.#openFeed(after, signal);
      after ||= answer.position;
      try {
        for await (const data of serverSent(answer)) {
          signal?.throwIfAborted();
          const event = fromJson(data) as wire.FeedEvent;
          after = event.id || after;
          yield event;
        }
      } catch (error) {
        if (!isRefusal(error, "unavailable")) throw error;
      }
      await sleep(100, signal);
    }
  }

  async #openFeed(after: string, signal?: AbortSignal) {
    const { http } = this.connection;
    const headers = { "last-event-id": encodeURIComponent(after) };
    const open = () => http.open("GET", "/v1/feed", { headers, signal });
    const answer = await this.connection.retrying(open, signal);
    const position = answer.headers.get("toolbridge-feed-position");
    if (position !== null) return { ...answer, position };
    answer.close();
    throw http.notToolbridge(answer.status);
  }
}
