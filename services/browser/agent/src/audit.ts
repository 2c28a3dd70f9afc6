/** The method of a Bridge that searches the audit trail. */

import type { AuditPage, AuditRecord } from "../../src/wire.js";
import { checkedText, checkOptions } from "./checks.js";
import { Refused } from "./errors.js";
import { Keys } from "./keys.js";
import type { Abortable } from "./signals.js";

export interface AuditOptions extends Abortable {
  userId?: string | null;
  tool?: string | null;
  /** A key's name. */
  caller?: string | null;
  type?: AuditRecord["type"] | null;
  /** From this time on. Text is ISO 8601, and without an offset UTC. */
  since?: Date | string | null;
  /** Before this time. */
  until?: Date | string | null;
  /** From the page before. */
  cursor?: string | null;
  /** Up to 1,000. Defaults to 50. */
  limit?: number;
}

/** The backend takes an empty filter for none, which would give everybody's records. */
export function filter(name: string, value: unknown): string | undefined {
  if (value === "") throw new Refused("bad_request", `\`${name}\` cannot be empty.`);
  return value == null ? undefined : checkedText(name, value);
}

export function time(name: string, value: unknown): string | undefined {
  if (!(value instanceof Date)) return filter(name, value);
  if (Number.isNaN(+value)) throw new Refused("bad_request", `\`${name}\` is an invalid Date.`);
  return value.toISOString();
}

export class Audit extends Keys {
  /** A page of the audit trail, newest first. */
  async audit(options: AuditOptions = {}): Promise<AuditPage> {
    const filters = ["userId", "tool", "caller", "type", "since", "until"] as const;
    checkOptions("audit", options, ...filters, "cursor", "limit", "signal");
    const { cursor, limit, signal } = options;
    const query = {
      user_id: filter("userId", options.userId),
      tool: filter("tool", options.tool),
      caller: filter("caller", options.caller),
      type: filter("type", options.type),
      since: time("since", options.since),
      until: time("until", options.until),
      cursor,
      limit,
    };
    await this.connection.requireLevel2("the audit trail", signal);
    return this.connection.ask<AuditPage>("GET", "/v1/audit", { query, has: "records", signal });
  }
}
