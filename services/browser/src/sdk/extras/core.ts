/** The values that toolbridge.js passes in. Copies would break `instanceof` across the two files. */

import type { isAboutTheFrame as IsAboutTheFrame } from "../claim.js";
import type * as errors from "../errors.js";
import type * as results from "../results.js";

export let Refused: typeof errors.Refused;
export let ToolError: typeof errors.ToolError;
export let ToolResult: typeof results.ToolResult;
export let outcomeOf: typeof results.outcomeOf;
export let isAboutTheFrame: typeof IsAboutTheFrame;

export type Core = [
  typeof Refused,
  typeof ToolError,
  typeof ToolResult,
  typeof outcomeOf,
  typeof isAboutTheFrame,
];

export function setCore(core: Core): void {
  [Refused, ToolError, ToolResult, outcomeOf, isAboutTheFrame] = core;
}

export const isRefusal: typeof errors.isRefusal = (error, ...codes): error is errors.Refused =>
  error instanceof Refused && codes.includes(error.code);
