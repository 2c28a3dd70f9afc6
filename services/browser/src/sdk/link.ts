/** The socket: says hello, matches replies to requests, and comes back after every loss. */

import type * as wire from "../wire.js";
import { backoff, Nap, sleep } from "./basics.js";
import { isRefusal, Refused } from "./errors.js";
import { parse, stringify } from "./json.js";

export type Request =
  | wire.Declare
  | wire.Claim
  | wire.ReportProgress
  | wire.Result
  | wire.Decide
  | wire.ListGrants
  | wire.WithdrawGrant
  | wire.SignOut
  | wire.SendMessage
  | wire.Follow
  | wire.Unfollow
  | wire.StopTurn;

type Incoming = wire.Welcome | wire.Ok | wire.RefusedFrame | wire.CallFrame | wire.EntryFrame;

export interface LinkOwner {
  /** Whether `hello` can bring another token than the last time. */
  renewsToken: boolean;
  openSocket(): WebSocket;
  /** Asked before each connection, so that its token and tools are current. */
  hello(): Promise<wire.Hello>;
  receive(frame: wire.Welcome | wire.CallFrame | wire.EntryFrame): void;
  lost(cause?: unknown): void;
  /** Coming back would not help. */
  refused(refusal: Refused): void;
}

const CLOSE_UNAUTHORIZED = 4401;
const CLOSE_TOKEN_EXPIRED = 4408;
// A socket that owes an answer and says nothing for this long is dead, whatever its state claims.
const SILENCE_MS = 20_000;
// A connection that lasted this long was a good one, so the next is tried without delay.
const STEADY_MS = 5_000;

export class Link {
  online = false;
  closed = false;
  /** The install was revoked during a connection. A token refused at `hello` may just be old. */
  revoked = false;
  readonly #owner: LinkOwner;
  readonly #pending = new Map<unknown, { text: string; settle(reply: wire.Ok | Refused): void }>();
  readonly #pause = new Nap();
  #socket?: WebSocket;
  #hangUp?: () => void;
  #watchdog?: ReturnType<typeof setTimeout>;
  #refs = 0;

  constructor(owner: LinkOwner) {
    this.#owner = owner;
  }

  async run(): Promise<void> {
    for (let failures = 0; !this.closed; failures++) {
      const began = Date.now();
      let cause: unknown;
      try {
        const hello = await this.#owner.hello();
        if (!this.closed) await this.#converse(hello);
      } catch (error) {
        cause = error;
      }
      if (this.closed) return;
      if (cause instanceof Refused && !isPassing(cause)) return this.#owner.refused(cause);
      this.#owner.lost(cause);
      if (Date.now() - began > STEADY_MS) failures = 0;
      await this.#pause.for(backoff(failures));
    }
  }

  /** Every frame is safe to repeat, so this one is sent until it is answered or the link closes. */
  async request(frame: Request): Promise<wire.Ok> {
    for (let failures = 0; !this.closed; failures++) {
      const ref = ++this.#refs;
      const text = stringify({ ...frame, ref });
      const reply = await new Promise<wire.Ok | Refused>((settle) => {
        this.#pending.set(ref, { text, settle });
        if (this.online) this.#send(text);
      });
      if (!(reply instanceof Refused)) return reply;
      if (!isPassing(reply)) throw reply;
      if (!this.closed) await sleep(backoff(failures));
    }
    throw closedRefusal();
  }

  /** Resolves after every frame that the backend had sent by now. Finds out a dead socket, too. */
  roundTrip(): Promise<unknown> {
    return this.request({ type: "grants" });
  }

  /** The network or the person is back: stop waiting, or check that the socket survived. */
  wake(): void {
    this.#pause.wake();
    if (this.online) this.roundTrip().catch(() => {});
  }

  close(): void {
    this.closed = true;
    this.#hangUp?.();
    this.#pause.wake();
    for (const { settle } of this.#pending.values()) settle(closedRefusal());
    this.#pending.clear();
  }

  /** One connection, from `hello` to its end. */
  #converse(hello: wire.Hello): Promise<void> {
    return new Promise((resolve, reject) => {
      const socket = this.#owner.openSocket();
      let refusal: Refused | undefined;
      let needsNewToken = false;
      const hangUp = (code?: number) => {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
        needsNewToken ||= code === CLOSE_TOKEN_EXPIRED;
        this.revoked ||= this.online && code === CLOSE_UNAUTHORIZED && !needsNewToken;
        this.online = false;
        this.#watch(false);
        if (code === CLOSE_UNAUTHORIZED) refusal ??= new Refused("unauthorized", "Signed out.");
        if (refusal && !needsNewToken) reject(refusal);
        else resolve();
      };
      this.#socket = socket;
      this.#hangUp = hangUp;
      this.#watch(true);
      socket.onopen = () => this.#send(stringify(hello));
      socket.onerror = () => {}; // `close` follows
      socket.onclose = ({ code }) => hangUp(code);
      socket.onmessage = ({ data }) => {
        const frame = parse(data) as Incoming;
        if (frame.type === "ok" || frame.type === "refused") {
          const reply = frame.type === "ok" ? frame : new Refused(frame.code, frame.message);
          this.#pending.get(frame.ref)?.settle(reply);
          if (frame.type === "refused" && frame.token_expired)
            needsNewToken = this.#owner.renewsToken;
          // A refusal that answers no request is about the connection itself.
          if (!this.#pending.delete(frame.ref) && reply instanceof Refused) refusal = reply;
        } else {
          if (frame.type === "welcome") {
            this.online = true;
            for (const { text } of this.#pending.values()) this.#send(text);
          }
          this.#owner.receive(frame);
        }
        if (!this.closed) this.#watch(this.#pending.size > 0);
      };
    });
  }

  #send(text: string): void {
    this.#socket?.send(text);
    if (!this.#watchdog) this.#watch(true);
  }

  #watch(expectsAnswer: boolean, unsent = this.#socket?.bufferedAmount): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = expectsAnswer
      ? setTimeout(() => {
          // A large result on a slow network is not silence, as long as it moves.
          if (this.#socket?.bufferedAmount === unsent) this.#hangUp?.();
          else this.#watch(true);
        }, SILENCE_MS)
      : undefined;
  }
}

const isPassing = (error: unknown): boolean => isRefusal(error, "unavailable", "rate_limited");

const closedRefusal = () => new Refused("unavailable", "The device is closed.");
