import type { RefusedFrame } from "../wire.js";

/** toolbridge would not do what was asked. `code` is stable; `message` names the cause. */
export class Refused extends Error {
  override name = "Refused";

  constructor(
    readonly code: RefusedFrame["code"],
    message: string,
  ) {
    super(message);
  }
}

export type FailureCode =
  "tool_error" | "denied" | "not_implemented" | "invalid_output" | "too_large" | "interrupted";

/** Fails a call with a code of its own, such as `denied` when the person says no. */
export class ToolError extends Error {
  override name = "ToolError";

  constructor(
    message: string,
    readonly code: FailureCode = "tool_error",
  ) {
    super(message);
  }
}

export const tooOldFor = (feature: string): Refused =>
  new Refused("not_configured", `The backend is too old for ${feature}.`);

export const isRefusal = (error: unknown, ...codes: Refused["code"][]): error is Refused =>
  error instanceof Refused && codes.includes(error.code);
