import type { Call, Rejection } from "../wire.js";
import type { FailureCode } from "./errors.js";

/** `signed_out`: the token was refused or the install revoked, and the device stopped trying. */
export type Status = "closed" | "connecting" | "online" | "signed_out";

export interface RunningCall {
  callId: string;
  name: string;
  mode: NonNullable<Call["mode"]>;
}

export interface ToolEvent extends RunningCall {
  input: Record<string, unknown>;
  /** ISO 8601, by this device's clock. */
  timestamp: string;
}

export interface ToolEndEvent extends ToolEvent {
  output: unknown;
  durationMs: number;
}

export interface DeviceEvents {
  status: Status;
  /** A handler was called in this tab or process. One `done` or `error` follows. */
  started: ToolEvent;
  done: ToolEndEvent;
  error: ToolEndEvent & { error: { code: FailureCode; message: string } };
  /** Every call that runs here, on each change. Empty while there is no connection. */
  running: readonly RunningCall[];
  /** Fires when `device.interruptible` changes. */
  interruptible: boolean;
  /** Declarations that the backend did not take. */
  rejected: readonly Rejection[];
  /** Something failed that no promise of the app's is waiting on. */
  warning: unknown;
}

export class Emitter<Events> {
  readonly #listeners = new Map<keyof Events, Set<(event: never) => void>>();

  /** Returns a function that removes the listener. */
  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): () => void {
    const listeners = this.#listeners.get(name) ?? new Set();
    this.#listeners.set(name, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  /** Returns whether anyone listens. A listener that throws affects no call. */
  protected emit<Name extends keyof Events>(name: Name, event: Events[Name]): boolean {
    const listeners = [...(this.#listeners.get(name) ?? [])];
    for (const listener of listeners) {
      try {
        listener(event as never);
      } catch (error) {
        console.error(error);
      }
    }
    return listeners.length > 0;
  }
}

export type Emit = <Name extends keyof DeviceEvents>(name: Name, event: DeviceEvents[Name]) => void;
