/** The socket: says hello, matches replies to requests, and comes back after every loss. */

import type * as wire from "../wire.js";
import { now } from "./clocks.js";
import { isRefusal, Refused, tooOldFor } from "./errors.js";
import { parse, stringify } from "./json.js";
import { backoff, Delay } from "./waiting.js";

export type Request =
  | wire.Declare
  | wire.Claim
  | wire.ReportProgress
  | wire.SendChunk
  | wire.Result
  | wire.Decide
  | wire.ListGrants
  | wire.WithdrawGrant
  | wire.SignOut
  | wire.Ping
  | wire.ChatFrame;

type Unasked = wire.Welcome | wire.CallFrame | wire.GrantFrame | wire.Receiving | wire.EntryFrame;
type Incoming = Unasked | wire.Ok | wire.RefusedFrame;

/** With `once`, it is not sent again on the next connection. */
interface Pending extends RequestOptions {
  text: string;
  settle(reply: wire.Ok | Refused): void;
}

export interface RequestOptions {
  /** Not to be sent again after `unavailable`, which is thrown after the usual pause. */
  once?: boolean;
  /** Until this time, by `Date.now()`, a frame that met `internal` is sent again. */
  retryInternalUntil?: number;
  /** Told of each refusal after which the frame is sent again. */
  onRetry?(refusal: Refused): void;
  /** Whether the frame is still to be sent again. If it is not, that refusal is thrown. */
  isWanted?(): boolean;
  /** What the frame uses that a backend at level 1 lacks, and might ignore. It is refused there. */
  feature?: string | false | null;
  /** Is told before the next frame is read, which those who await the reply may not be. */
  onOk?(reply: wire.Ok): void;
}

interface LinkOwner {
  /** Whether `hello` can bring another token than the last time. */
  renewsToken: boolean;
  openSocket(): WebSocket;
  /** Asked before each connection, so that its token and tools are current. */
  hello(): Promise<wire.Hello>;
  receive(frame: Unasked): void;
  lost(cause?: unknown): void;
  /** Called after a refusal that reconnecting cannot fix. */
  refused(refusal: Refused): void;
}

const CLOSE_UNAUTHORIZED = 4401;
const CLOSE_TOKEN_EXPIRED = 4408;
// A socket that owes an answer and says nothing for this long is dead, whatever its state claims.
const SILENCE_MS = 20_000;
// The same when the page wakes or the network returns, which few sockets survive.
const SILENCE_ON_WAKING_MS = 3_000;
// A page sees nothing of the backend's own pings, so an idle socket is asked after this long.
const IDLE_MS = 30_000;
// A connection that lasted this long was a good one, so the next is tried without delay.
const STEADY_MS = 5_000;
// A page's tools last for ten seconds without a connection, so for that long it tries often.
const EAGER_TRIES = 15;
const EAGER_PAUSE_MS = 1000;
// Declarations are large, and room is slow to come back.
const LONGEST_PAUSE_WHEN_FULL_MS = 30_000;

export class Link {
  online = false;
  closed = false;
  /** The install was revoked during a connection. A token refused at `hello` may just be old. */
  revoked = false;
  /** When the last `hello` was sent, or a little before. */
  helloSent = now();
  limits: wire.Limits = {};
  /** The backend's API level. */
  level = 1;
  /** The API's address, and the credentials of the latest connection. */
  http!: { url: string; token: string; install?: string };
  readonly #owner: LinkOwner;
  readonly #pending = new Map<unknown, Pending>();
  readonly #retries = new Set<Delay>();
  readonly #pause = new Delay();
  #socket?: WebSocket;
  #hangUp?: () => void;
  #watchdog?: ReturnType<typeof setTimeout>;
  #expectsAnswer = false;
  #refs = 0;
  #wasWelcomed = false;
  #isUnreachable = false; // said once for each outage

  /** `signal` aborts when the device begins to close, which is a little before the link does. */
  constructor(
    owner: LinkOwner,
    readonly signal: AbortSignal,
  ) {
    this.#owner = owner;
  }

  get maxResultBytes(): number {
    return this.limits.max_result_bytes as number;
  }

  async run(): Promise<void> {
    for (let failures = 0; !this.closed; failures++) {
      const began = Date.now();
      let cause: unknown;
      try {
        const hello = await this.#owner.hello();
        if (!this.closed) await this.#runConnection(hello);
      } catch (error) {
        cause = error;
      }
      if (this.closed) return;
      // A device that is starting says so at once. One that has calls waits for room.
      const isFull = this.#wasWelcomed && isRefusal(cause, "quota_exceeded");
      const mayRetry = isFull || isTransient(cause) || isRefusal(cause, "internal");
      if (cause instanceof Refused && !mayRetry) return this.#owner.refused(cause);
      this.#owner.lost(cause);
      if (Date.now() - began > STEADY_MS) failures = 0;
      const longest = failures < EAGER_TRIES ? EAGER_PAUSE_MS : undefined;
      await this.#pause.for(backoff(failures, isFull ? LONGEST_PAUSE_WHEN_FULL_MS : longest));
    }
  }

  /** Every frame is safe to repeat, so this one is sent until it is answered or the link closes. */
  async request(frame: Request, options: RequestOptions = {}): Promise<wire.Ok> {
    const { once, retryInternalUntil = 0, onRetry, isWanted = () => true } = options;
    for (let failures = 0; !this.closed; failures++) {
      const reply = await this.#ask(frame, options);
      if (!(reply instanceof Refused)) return reply;
      const retriesInternal = reply.code === "internal" && Date.now() < retryInternalUntil;
      if (!isTransient(reply) && !retriesInternal) throw reply;
      if (this.closed) break;
      onRetry?.(reply);
      const pause = new Delay();
      this.#retries.add(pause);
      await pause.for(backoff(failures));
      this.#retries.delete(pause);
      if (!isWanted() || (once && reply.code === "unavailable")) throw reply;
    }
    throw closedRefusal();
  }

  /** For a frame that means something only on the present connection. Whether it was accepted. */
  async tryOnce(frame: wire.Ready): Promise<boolean> {
    return this.online && !((await this.#ask(frame, { once: true })) instanceof Refused);
  }

  /** Asks for the limits, which may have been raised since `welcome`. Needs API level 2. */
  async refreshLimits(): Promise<void> {
    const reply = await this.request({ type: "ping" }).catch(() => {});
    this.limits = reply?.limits ?? this.limits;
  }

  /** The network or the person is back: stop waiting, or check that the socket survived. */
  wake(): void {
    this.#pause.wake();
    if (!this.online) return;
    this.#ping();
    this.#watch(SILENCE_ON_WAKING_MS);
  }

  close(): void {
    this.closed = true;
    this.#hangUp?.();
    this.#pause.wake();
    for (const pause of this.#retries) pause.wake();
    this.#answerAll(closedRefusal());
  }

  #ask(frame: Request | wire.Ready, options: RequestOptions): Promise<wire.Ok | Refused> {
    const ref = ++this.#refs;
    const text = stringify({ ...frame, ref });
    return new Promise((settle) => {
      const pending = { ...options, text, settle };
      this.#pending.set(ref, pending);
      if (this.online) this.#submit(pending);
    });
  }

  #submit(pending: Pending): void {
    const { feature, text } = pending;
    if (feature && this.level < 2) this.#answerAll(tooOldFor(feature), (each) => each === pending);
    else this.#send(text);
  }

  #ping(): void {
    void this.#ask({ type: this.level >= 2 ? "ping" : "grants" }, { once: true });
  }

  #answerAll(refusal: Refused, which = (_: Pending): unknown => true): void {
    for (const [ref, pending] of this.#pending) {
      if (which(pending) && this.#pending.delete(ref)) pending.settle(refusal);
    }
  }

  /** One connection, from `hello` to its end. */
  #runConnection(hello: wire.Hello): Promise<void> {
    return new Promise((resolve, reject) => {
      const socket = this.#owner.openSocket();
      let refusal: Refused | undefined;
      let needsNewToken = false;
      let failure = "";
      const hangUp = (code?: number) => {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
        needsNewToken ||= code === CLOSE_TOKEN_EXPIRED;
        this.revoked ||= this.online && code === CLOSE_UNAUTHORIZED && !needsNewToken;
        if (!(this.online || refusal || this.#isUnreachable || code === CLOSE_UNAUTHORIZED)) {
          this.#isUnreachable = true;
          const message = `No backend answers at ${socket.url}${failure}. Trying again.`;
          refusal = new Refused("unavailable", message);
        }
        this.online = false;
        clearTimeout(this.#watchdog);
        this.#answerAll(new Refused("unavailable", "The connection was lost."), ({ once }) => once);
        if (code === CLOSE_UNAUTHORIZED) refusal ??= new Refused("unauthorized", "Signed out.");
        if (refusal && !needsNewToken) reject(refusal);
        else resolve();
      };
      this.helloSent = now();
      this.#socket = socket;
      this.#hangUp = hangUp;
      this.#watch(SILENCE_MS);
      socket.onopen = () => this.#send(stringify(hello));
      // `close` follows. Browsers keep the cause to themselves, and Node gives it.
      socket.onerror = (event) => {
        const { message } = event as ErrorEvent;
        failure = message ? ` (${message})` : "";
      };
      socket.onclose = ({ code }) => hangUp(code);
      socket.onmessage = ({ data }) => {
        const frame = readFrame(data);
        if (!frame) {
          refusal = new Refused(
            "unavailable",
            "The server sent a frame that is not a JSON object.",
          );
          return hangUp();
        }
        if (frame.type === "ok" || frame.type === "refused") {
          const reply = readReply(frame);
          const pending = this.#pending.get(frame.ref);
          if (!(reply instanceof Refused)) pending?.onOk?.(reply);
          pending?.settle(reply);
          if (frame.type === "refused" && frame.token_expired)
            needsNewToken = this.#owner.renewsToken;
          // A refusal that answers no request is about the connection itself.
          if (!this.#pending.delete(frame.ref) && reply instanceof Refused) refusal = reply;
        } else {
          if (frame.type === "welcome") {
            this.online = this.#wasWelcomed = true;
            this.#isUnreachable = false;
            this.limits = frame.limits;
            this.level = frame.api ?? 1;
            for (const pending of this.#pending.values()) this.#submit(pending);
          }
          this.#owner.receive(frame);
        }
        if (!this.closed) this.#watch(this.online && !this.#pending.size ? undefined : SILENCE_MS);
      };
    });
  }

  #send(text: string): void {
    this.#socket?.send(text);
    if (!this.#expectsAnswer) this.#watch(SILENCE_MS);
  }

  /** Hangs up after this much silence. Without it, no answer is owed. */
  #watch(silenceMs?: number): void {
    const unsent = () => this.#socket?.bufferedAmount ?? 0;
    const before = unsent();
    clearTimeout(this.#watchdog);
    this.#expectsAnswer = !!silenceMs;
    this.#watchdog = setTimeout(() => {
      if (!silenceMs) this.#ping();
      // A large result on a slow network is not silence, as long as it moves.
      else if (Math.abs(unsent() - before) > 4096) this.#watch(SILENCE_MS);
      else this.#hangUp?.();
    }, silenceMs ?? IDLE_MS);
  }
}

function readFrame(data: string): Incoming | undefined {
  try {
    const frame = parse(data);
    return frame && typeof frame === "object" ? (frame as Incoming) : undefined;
  } catch {
    return undefined;
  }
}

/** What became of a frame whose reply makes no sense is unknown: that is a fault. */
function readReply(frame: wire.Ok | wire.RefusedFrame): wire.Ok | Refused {
  if (frame.type === "ok" && typeof (frame.lease_ms ?? 0) === "number") return frame;
  if (frame.type === "refused" && typeof frame.code === "string") {
    return new Refused(frame.code, frame.message);
  }
  return new Refused("internal", "The backend's reply cannot be read.");
}

const isTransient = (error: unknown): boolean => isRefusal(error, "unavailable", "rate_limited");

export const closedRefusal = () => new Refused("unavailable", "The device is closed.");
