/** A turn: one person's message, and what an agent can do to answer it. */

import { parse } from "../../../src/sdk/json.js";
import type * as wire from "../../../src/wire.js";
import type { Bridge } from "../bridge.js";
import type { Arguments } from "../calls.js";
import { checkedText, checkOptions, fileIds } from "../checks.js";
import { isRefusal, Refused } from "../errors.js";
import { toJson } from "../json.js";
import { type CallResult, isFinal } from "../observations.js";
import { type Abortable, follow } from "../signals.js";
import { realName, type ToolFilter, toolFilter } from "../tool-names.js";
import { CallKeys } from "./call-keys.js";
import { asMessages, type Message } from "./history.js";
import type { TurnLink } from "./link.js";
import type { ReplyWriter } from "./reply.js";

const MAX_PART_BYTES = 64 * 1024;
export const MAX_REMEMBERED_BYTES = 256 * 1024;

export interface TurnCallOptions extends Abortable {
  mode?: wire.Mode | null;
  /** Seconds. */
  timeout?: number | null;
  inputFiles?: readonly (wire.FileInfo | string)[];
  /** Makes the call `async`, and has its end start a new turn. */
  followUp?: boolean;
  /** An object of up to 4 KiB that is kept with the call. Members do not see it. */
  metadata?: object | null;
}

/** What `runAgent` passes to an agent. */
export class Turn {
  readonly bridge: Bridge;
  readonly conversationId: string;
  readonly messageId: string;
  readonly replyId: string;
  readonly userId: string;
  readonly installId: string | null;
  readonly pageId: string | null;
  /** The person's message. In a follow-up, the one that led to the call. */
  readonly text: string;
  readonly files: wire.FileInfo[];
  /** The JSON that came with the message, or null. The device wrote it, so do not trust it. */
  readonly context: unknown;
  /** Above 1 after a takeover. */
  readonly attempt: number;
  /** Aborts when the turn is stopped, lost, handed on or over. Pass it to your model. */
  readonly signal: AbortSignal;
  /** In a follow-up, the call whose end started the turn. */
  trigger: wire.Call | null;
  /** A snapshot of the tools of the sending install and its page. */
  tools: wire.Tool[] = [];
  /**
   * The conversation so far. It ends with the message, unless an earlier attempt made calls: then
   * those follow it.
   */
  history: Message[] = [];

  readonly #link: TurnLink;
  readonly #reply: ReplyWriter;
  readonly #keys = new CallKeys();
  readonly #filters: ((tool: wire.Tool) => boolean)[] = [];
  #namesBeforeFilters: string[] = [];
  #partsEmitted = 0;

  /** @internal */
  constructor(link: TurnLink, taken: wire.TakenTurn, reply: ReplyWriter) {
    this.bridge = link.bridge;
    this.conversationId = taken.claim.conversation_id;
    this.messageId = taken.message.id;
    this.replyId = taken.claim.reply_id;
    this.userId = taken.message.user_id ?? "";
    this.installId = taken.message.install_id ?? null;
    this.pageId = taken.page_id ?? null;
    this.text = taken.message.text;
    this.files = taken.message.files ?? [];
    this.context = taken.context ?? null;
    this.attempt = taken.attempt;
    this.signal = link.signal;
    this.trigger = taken.trigger ?? null;
    this.#link = link;
    this.#reply = reply;
  }

  /** Narrows `tools` for the rest of the turn. */
  keepTools(filter: ToolFilter): void {
    checkOptions("keepTools", filter, "tags", "names");
    const isKept = toolFilter(filter);
    this.#filters.push(isKept);
    this.tools = this.tools.filter(isKept);
  }

  /** Takes a new snapshot of the tools, under the same filters. */
  refreshTools(): Promise<wire.Tool[]> {
    return this.#run(async (signal) => {
      const { userId, installId } = this;
      let tools: wire.Tool[] = [];
      if (await this.bridge.connection.hasLevel2(signal)) {
        ({ tools } = await this.#link.ask<wire.ToolList>("tools", {}, { parse: JSON.parse }));
      } else if (installId) {
        // A backend at level 1 has only this route, which a `turns` key may not use.
        tools = await this.bridge.tools({ userId, installId, signal });
      }
      this.#namesBeforeFilters = tools.map((tool) => tool.name);
      this.tools = tools.filter((tool) => this.#filters.every((isKept) => isKept(tool)));
      return this.tools;
    });
  }

  /** Brings `history` up to date with this turn's calls and with late `async` results. */
  refreshHistory(): Promise<Message[]> {
    return this.#run(async () => {
      this.history = asMessages(await this.#link.ask<wire.History>("history"));
      return this.history;
    });
  }

  /**
   * Streams more of the reply. It does not wait for the network, so call it for each token.
   * Throws once the turn is over, which ends a loop that does not watch `signal`.
   */
  say(text: string): void {
    this.signal.throwIfAborted();
    this.#reply.add(text);
  }

  /**
   * Adds a part to the reply, which every member reads, and returns its id.
   * The same `id` again replaces the part. Each one is a write, so do not emit for each token.
   */
  emit(type: string, data: unknown = null, options: { id?: string } = {}): Promise<string> {
    return this.#run(async (signal) => {
      checkOptions("emit", options, "id");
      this.#partsEmitted++;
      const part = {
        id: checkedText("id", options.id ?? `part-${this.#partsEmitted}`),
        type: checkedText("type", type),
        data: parse(toJson("data", data, { mostBytes: MAX_PART_BYTES })),
      };
      const { connection } = this.bridge;
      await this.#reply.emit(part, () => connection.requireLevel2("the parts of a reply", signal));
      return part.id;
    });
  }

  /**
   * Stores JSON that only later turns of this sender and agent read, as the reply's `data`.
   * Calling it again replaces what was stored.
   */
  remember(data: unknown): Promise<void> {
    return this.#run(async (signal) => {
      const copy = parse(toJson("data", data, { mostBytes: MAX_REMEMBERED_BYTES }));
      await this.bridge.connection.requireLevel2("private data", signal);
      await this.#link.ask("remember", { data: copy });
    });
  }

  /**
   * Calls a tool on the sending install. Waits for its end only if the mode is `blocking`.
   * A call that fails, expires or is denied is returned too; only a refusal throws.
   */
  call<Output = unknown>(
    tool: string,
    args?: Arguments,
    options: TurnCallOptions = {},
  ): Promise<CallResult<Output>> {
    return this.#run(async (signal) => {
      const call = await this.waitIfBlocking(await this.submit(tool, args, options), signal);
      return this.bridge.resultOf<Output>(call, { signal });
    }, options?.signal);
  }

  /** Like `call`, but returns the call as soon as it is accepted. */
  submit(tool: string, args?: Arguments, options: TurnCallOptions = {}): Promise<wire.Call> {
    return this.#run(async (signal) => {
      const names = ["mode", "timeout", "inputFiles", "followUp", "metadata", "signal"] as const;
      checkOptions("A turn's call", options, ...names);
      const { mode, timeout, inputFiles = [], followUp, metadata } = options;
      const name = this.#offered(checkedText("tool", tool));
      const ids = fileIds("inputFiles", inputFiles);
      const request: Omit<wire.TurnCall, "claim"> = {
        tool: name,
        mode,
        timeout,
        input_files: ids.length ? ids : undefined,
        follow_up: followUp ? true : undefined,
        metadata: metadata == null ? undefined : parse(toJson("metadata", metadata)),
        ...this.#keys.next(name, args, inputFiles),
      };
      if (followUp) await this.bridge.connection.requireLevel2("follow-ups", signal);
      if (metadata != null) await this.bridge.connection.requireLevel2("metadata", signal);
      if (ids.length) await this.bridge.connection.requireLevel2("files", signal);
      await this.#reply.flush(); // so that the log has the text before the step
      return this.#link.ask<wire.Call>("call", request, { signal });
    }, options?.signal);
  }

  /** @internal */
  async waitIfBlocking(call: wire.Call, signal: AbortSignal): Promise<wire.Call> {
    if (call.mode !== "blocking" || isFinal(call)) return call;
    const ended = await this.bridge.get(call.id, { wait: Infinity, signal });
    // The call may be cancelled because the turn was stopped. If so, this request throws.
    if (ended.state === "cancelled") await this.#link.ask("hold");
    return ended;
  }

  /** @internal */
  get replyBytes(): number {
    return this.#reply.size;
  }

  /** @internal */
  async prepare(): Promise<void> {
    const { bridge, signal } = this;
    await Promise.all([this.refreshTools(), this.refreshHistory()]);
    // The history's copy has no attachments, and no large output.
    this.trigger &&= await bridge.get(this.trigger.id, { signal }).catch((error) => {
      if (isRefusal(error, "unknown_call")) return this.trigger;
      throw error;
    });
    // A model that is shown what its earlier attempt did, and got, does not do it again.
    const earlier = this.#callsMade();
    this.#keys.learnFrom(earlier);
    const unfinished = earlier.filter((call) => call.mode === "blocking" && !isFinal(call));
    if (!unfinished.length) return;
    await Promise.all(unfinished.map(({ id }) => bridge.get(id, { wait: Infinity, signal })));
    await Promise.all([this.refreshTools(), this.refreshHistory()]); // they may have brought tools
  }

  #callsMade(): wire.Call[] {
    return this.history.flatMap(({ call }) => (call?.message_id === this.replyId ? [call] : []));
  }

  #offered(called: string): string {
    if (!this.installId) {
      throw new Refused("no_target", "The message does not say which install sent it.");
    }
    const name = realName(called, this.#namesBeforeFilters) ?? called;
    const names = this.tools.map((tool) => tool.name);
    // A call of an earlier attempt is found again, though its tool may have gone since.
    const hasGone =
      !this.#namesBeforeFilters.includes(name) &&
      this.#callsMade().some((call) => call.tool === name);
    if (hasGone || names.includes(name)) return name;
    const listed = names.join(", ") || "none";
    throw new Refused("unknown_tool", `This turn has no tool '${name}'. Its tools: ${listed}.`);
  }

  /** A turn's end rejects what its agent has left under way. That must not end the process. */
  #run<T>(work: (signal: AbortSignal) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const own = follow(this.signal, signal);
    const done = work(own.signal).finally(own.release);
    done.catch(() => {});
    return done;
  }
}
