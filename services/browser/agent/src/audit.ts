/** The method of a Bridge that searches the audit trail. */

import type { AuditPage, AuditRecord } from "../../src/wire.js";
import { checkedFilter, checkedTime, checkOptions } from "./checks.js";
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

export class Audit extends Keys {
  /** A page of the audit trail, newest first. */
  async audit(options: AuditOptions = {}): Promise<AuditPage> {
    const filters = ["userId", "tool", "caller", "type", "since", "until"] as const;
    checkOptions("audit", options, ...filters, "cursor", "limit", "signal");
    const { cursor, limit, signal } = options;
    const query = {
      user_id: checkedFilter("userId", options.userId),
      tool: checkedFilter("tool", options.tool),
      caller: checkedFilter("caller", options.caller),
      type: checkedFilter("type", options.type),
      since: checkedTime("since", options.since),
      until: checkedTime("until", options.until),
      cursor,
      limit,
    };
    await this.connection.requireLevel2("the audit trail", signal);
    return this.connection.ask<AuditPage>("GET", "/v1/audit", { query, has: "records", signal });
  }
}
