/** The methods of a Bridge that make calls and read them. */

import { randomId } from "../../src/sdk/random-id.js";
import type * as wire from "../../src/wire.js";
import { Audit } from "./audit.js";
import { callIdOf, ROOT } from "./call-names.js";
import { checkedFilter, checkedText, checkedTime, checkOptions, fileIds } from "./checks.js";
import type { Paging } from "./conversations.js";
import { isRefusal, Refused } from "./errors.js";
import { withChunksAsOutput } from "./excerpt.js";
import { toJson } from "./json.js";
import { CallResult, isFinal } from "./observations.js";
import { type Abortable, briefly, seconds, sleep } from "./signals.js";

// Seconds. Proxies cut a request that is held for much longer.
const MAX_WAIT = 25;

/** An object, or JSON text that holds one. */
export type Arguments = object | string | null;

/** Durations are seconds. */
export interface CallOptions extends Abortable {
  userId: string;
  installId?: string | null;
  conversationId?: string | null;
  messageId?: string | null;
  replyTo?: string | null;
  /** Makes the request safe to repeat, from another process too. */
  idempotencyKey?: string | null;
  mode?: wire.Mode | null;
  timeout?: number | null;
  pickupTimeout?: number | null;
  ifOffline?: wire.IfOffline;
  inputFiles?: readonly (wire.FileInfo | string)[];
  traceparent?: string | null;
  /** An object of up to 4 KiB that is kept with the call. Devices do not see it. */
  metadata?: object | null;
  /** Has `signal` cancel the call too. Otherwise only the wait ends, and the tool may still run. */
  cancelOnAbort?: boolean;
}

export interface Chunk {
  attempt: number;
  seq: number;
  data: unknown;
}

export const CALL_OPTIONS = [
  "userId",
  "installId",
  "conversationId",
  "messageId",
  "replyTo",
  "idempotencyKey",
  "mode",
  "timeout",
  "pickupTimeout",
  "ifOffline",
  "inputFiles",
  "traceparent",
  "metadata",
  "cancelOnAbort",
  "signal",
] as const;

function pathOf(id: string): string {
  // Anything but an id could lead to another route.
  if (/^[0-9a-f]{32}$/.test(checkedText("callId", id))) return `/v1/calls/${id}`;
  throw new Refused("unknown_call", "There is no such call, or it is no longer kept.");
}

export class Calls extends Audit {
  /**
   * Makes a call and returns it once it is final, or at once if it is `async` or `notify`.
   * A call that fails, expires or is denied is returned too; only a refusal throws.
   */
  async call(tool: string, args: Arguments | undefined, options: CallOptions): Promise<wire.Call> {
    checkOptions("call", options, ...CALL_OPTIONS);
    return this.#make(tool, args, options, MAX_WAIT);
  }

  /** Makes a call and returns it as soon as it is accepted. */
  async submit(
    tool: string,
    args: Arguments | undefined,
    options: CallOptions,
  ): Promise<wire.Call> {
    checkOptions("submit", options, ...CALL_OPTIONS);
    return this.#make(tool, args, options, 0);
  }

  /** Reads a call. Waits up to `wait` seconds for it to end, or to pass revision `after`. */
  async get(
    id: string,
    options: { wait?: number; after?: number } & Abortable = {},
  ): Promise<wire.Call> {
    checkOptions("get", options, "wait", "after", "signal");
    const { wait = 0, after, signal } = options;
    if (typeof wait !== "number" || Number.isNaN(wait)) {
      throw new Refused("bad_request", "`wait` must be a number of seconds.");
    }
    const [path, giveUpAt] = [pathOf(id), seconds() + wait];
    const ask = () => {
      const left = Math.min(MAX_WAIT, Math.max(0, giveUpAt - seconds()));
      const query = { wait: left.toFixed(3), after };
      return this.connection.askOnce<wire.Call>("GET", path, { query, has: "state", signal });
    };
    for (;;) {
      const call = await this.connection.retrying(ask, signal);
      if (isFinal(call) || call.revision > (after ?? Infinity) || seconds() >= giveUpAt)
        return call;
    }
  }

  /** A call as a model is told of it. If it sent chunks and no output, they are its `text`. */
  async resultOf<Output = unknown>(
    call: wire.Call,
    options: Abortable = {},
  ): Promise<CallResult<Output>> {
    checkOptions("resultOf", options, "signal");
    const readPage = (after: number) => this.#chunks(call.id, { after }, options.signal);
    return new CallResult(call, await withChunksAsOutput(call, readPage));
  }

  /**
   * A call's chunks as they come, until it is final. It resumes through outages.
   * To go on from a chunk that was read before, give its `attempt`, and its `seq` as `after`.
   */
  async *stream(
    id: string,
    options: { attempt?: number; after?: number } & Abortable = {},
  ): AsyncGenerator<Chunk, void> {
    checkOptions("stream", options, "attempt", "after", "signal");
    let { attempt, after = 0, signal } = options;
    for (;;) {
      const page = await this.#chunks(id, { attempt, after, wait: MAX_WAIT }, signal);
      for (const { seq, data } of page.chunks) {
        signal?.throwIfAborted();
        [attempt, after] = [page.attempt, seq];
        yield { attempt, seq, data };
      }
      if (page.done) return;
    }
  }

  /** Cancels a call, and returns it as it now stands. */
  async cancel(id: string, options: Abortable = {}): Promise<wire.Call> {
    checkOptions("cancel", options, "signal");
    return this.connection.ask("POST", `${pathOf(id)}/cancel`, options);
  }

  /** A page of calls, newest first. */
  async calls(
    options: {
      userId?: string;
      state?: wire.State;
      tool?: string;
      /** A key's name. */
      caller?: string;
      /** Made from this time on. Text is ISO 8601, and without an offset UTC. */
      since?: Date | string;
      /** Made before this time. */
      until?: Date | string;
    } & Paging = {},
  ): Promise<wire.CallPage> {
    const filters = ["userId", "state", "tool", "caller", "since", "until"] as const;
    checkOptions("calls", options, ...filters, "cursor", "limit", "signal");
    const { userId, caller, since, until, signal, ...more } = options;
    const newer = {
      caller: checkedFilter("caller", caller),
      since: checkedTime("since", since),
      until: checkedTime("until", until),
    };
    if (Object.values(newer).some(Boolean)) {
      await this.connection.requireLevel2("searching calls by caller or time", signal);
    }
    const query = { user_id: userId, ...newer, ...more };
    return this.connection.ask<wire.CallPage>("GET", "/v1/calls", { query, has: "calls", signal });
  }

  async #make(tool: string, args: Arguments | undefined, options: CallOptions, wait: number) {
    const { signal } = options;
    const request = requestOf(tool, args, options);
    const body = toJson("request", request);
    signal?.throwIfAborted();
    if (request.input_files) await this.connection.requireLevel2("files", signal);
    if (request.metadata !== undefined) await this.connection.requireLevel2("metadata", signal);
    try {
      const query = { wait, if_blocking: wait ? 1 : 0 };
      const question = { body, query, has: "state", signal } as const;
      const call = await this.connection.ask<wire.Call>("POST", "/v1/calls", question);
      if (!wait || isFinal(call) || call.mode !== "blocking") return call;
      return await this.get(call.id, { wait: Infinity, signal });
    } catch (error) {
      if (options.cancelOnAbort && signal?.aborted) await this.#abandon(request);
      throw error;
    }
  }

  /** The request may still be on its way, so a call that is unknown is asked for again. */
  #abandon(request: wire.CallRequest): Promise<void> {
    return briefly(async (signal) => {
      const hasKeys = await this.connection.hasLevel2(signal);
      const id = callIdOf(request, hasKeys ? (await this.caller({ signal })).name : ROOT);
      for (;;) {
        try {
          return await this.cancel(id, { signal });
        } catch (error) {
          if (!isRefusal(error, "unknown_call")) throw error;
        }
        await sleep(250, signal);
      }
    });
  }

  async #chunks(id: string, query: Record<string, number | undefined>, signal?: AbortSignal) {
    try {
      const question = { query, has: "chunks", signal } as const;
      return await this.connection.ask<wire.ChunkPage>("GET", `${pathOf(id)}/chunks`, question);
    } catch (error) {
      throw isRefusal(error, "not_found") ? this.connection.tooOldFor("streams") : error;
    }
  }
}

function requestOf(tool: string, args: unknown, options: CallOptions): wire.CallRequest {
  toJson("arguments", args, { code: "invalid_arguments" });
  toJson("metadata", options.metadata);
  const files = fileIds("inputFiles", options.inputFiles);
  return {
    user_id: checkedText("userId", options.userId),
    tool: checkedText("tool", tool),
    arguments: args,
    install_id: options.installId,
    conversation_id: options.conversationId,
    message_id: options.messageId,
    reply_to: options.replyTo,
    idempotency_key: options.idempotencyKey || randomId(),
    mode: options.mode,
    timeout: options.timeout,
    pickup_timeout: options.pickupTimeout,
    if_offline: options.ifOffline,
    traceparent: options.traceparent,
    metadata: options.metadata ?? undefined,
    input_files: files.length ? files : undefined,
  };
}
