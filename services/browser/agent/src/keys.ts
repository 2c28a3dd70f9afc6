/** The methods of a Bridge that manage API keys. */

import type { Caller, Key, KeyList, KeyScope, NewKey } from "../../src/wire.js";
import { checkedText, checkOptions, inPath, type Several, several } from "./checks.js";
import { Conversations } from "./conversations.js";
import type { Abortable } from "./signals.js";

export interface KeyOptions extends Abortable {
  /** Globs. The key reaches only the tools that match one. */
  tools?: Several | null;
  /** Globs. The key reaches only the users that match one. */
  users?: Several | null;
  /** Seconds until it lapses. */
  ttl?: number | null;
}

export class Keys extends Conversations {
  /** The name, scopes and globs of this Bridge's key. */
  async caller(options: Abortable = {}): Promise<Caller> {
    checkOptions("caller", options, "signal");
    await this.connection.requireLevel2("keys", options.signal);
    return this.connection.ask<Caller>("GET", "/v1/caller", { ...options, has: "scopes" });
  }

  /** Makes a key. Only this answer holds its secret, `key`. Tried once. */
  async createKey(
    name: string,
    scopes: readonly KeyScope[],
    options: KeyOptions = {},
  ): Promise<NewKey> {
    checkOptions("createKey", options, "tools", "users", "ttl", "signal");
    const { tools, users, ttl, signal } = options;
    const json = {
      name: checkedText("name", name),
      scopes: several("scopes", scopes),
      tools: tools == null ? undefined : several("tools", tools),
      users: users == null ? undefined : several("users", users),
      ttl,
    };
    await this.connection.requireLevel2("keys", signal);
    return this.connection.askOnce<NewKey>("POST", "/v1/keys", { json, has: "key", signal });
  }

  /** The keys, oldest first, without those in the backend's environment. */
  async keys(options: Abortable = {}): Promise<Key[]> {
    checkOptions("keys", options, "signal");
    await this.connection.requireLevel2("keys", options.signal);
    const question = { ...options, has: "keys" } as const;
    return (await this.connection.ask<KeyList>("GET", "/v1/keys", question)).keys;
  }

  /** Deletes a key. Every backend refuses it within 2 s. The request is not retried. */
  async deleteKey(keyId: string, options: Abortable = {}): Promise<void> {
    checkOptions("deleteKey", options, "signal");
    const path = `/v1/keys/${inPath("keyId", keyId)}`;
    await this.connection.requireLevel2("keys", options.signal);
    await this.connection.askOnce("DELETE", path, options);
  }
}
