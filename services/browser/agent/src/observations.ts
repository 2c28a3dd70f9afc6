/** What a model is told of a call, in the same words as in Python. */

import type { Attachment, Call, FileInfo, RefusalCode } from "../../src/wire.js";
import { Refused } from "./errors.js";
import { textOf } from "./json.js";

// After any other refusal, a newer one too, the backend may hold a call under the request's key.
const NOTHING_RAN: readonly RefusalCode[] = [
  "already_claimed",
  "ambiguous_target",
  "bad_request",
  "call_ended",
  "consent_required",
  "forbidden",
  "invalid_arguments",
  "key_reused",
  "no_target",
  "not_claimed",
  "not_configured",
  "not_found",
  "not_member",
  "quota_exceeded",
  "rate_limited",
  "too_large",
  "too_many_calls",
  "unauthorized",
  "unknown_call",
  "unknown_file",
  "unknown_tool",
  "wrong_install",
  "wrong_offset",
];

export interface Observation {
  text: string;
  isError?: boolean;
  attachments?: Attachment[];
  /** Which the text names. */
  files?: FileInfo[];
}

/** Whether a call has ended. */
export const isFinal = (call: Call): boolean =>
  !["awaiting_consent", "queued", "running"].includes(call.state);

/** What came of a call so far, for code (`output`) and for a model (`text`). */
export class CallResult<Output = unknown> {
  /** The tool's output; null unless the call has completed. */
  readonly output: Output;
  readonly isError: boolean;
  /** The output, a note on a call that nobody waits for, or an error and what it means. */
  readonly text: string;
  readonly #observation: Observation;

  /** `shown` is the call with its chunks as its output. */
  constructor(
    readonly call: Call,
    shown = call,
  ) {
    this.#observation = observe(shown);
    this.output = (call.output ?? null) as Output;
    this.isError = !!call.error;
    this.text = this.#observation.text;
  }

  /** @internal */
  get observation(): Observation {
    return this.#observation;
  }
}

export function observe(call: Call | Refused): Observation {
  if (call instanceof Refused) {
    return failure(call.code, call.message, !NOTHING_RAN.includes(call.code));
  }
  if (call.error) return observeError(call, call.error.code, call.error.message);
  if (call.mode === "notify") {
    const done = isFinal(call) ? "Delivered to" : "Accepted for delivery to";
    return { text: `${done} the device. This tool sends nothing back.` };
  }
  if (!isFinal(call)) {
    const later = call.conversation_id ? "join the conversation when it comes" : "come later";
    return { text: `Started on the device. The result will ${later}.` };
  }
  const { attachments, files, output } = call;
  if (output === undefined) {
    const text = `Completed. The output is not shown here. ${call.summary ?? ""}`.trim();
    return { text: withNames(text, files) };
  }
  const text = files?.length && output === null ? "" : outputOf(call);
  return { text: withNames(text, files), attachments, files };
}

export function withNames(text: string, files: readonly FileInfo[] = []): string {
  // A name is quoted, so that it cannot pass for another line.
  const lines = files.map(
    ({ name, mime_type, size }) => `File ${JSON.stringify(name)} (${mime_type}, ${size} bytes)`,
  );
  return [text, ...lines].filter(Boolean).join("\n");
}

function observeError(call: Call, code: string, message: string): Observation {
  const report = code === "no_result" && call.progress?.message;
  const told = report ? `${message} Its last report: ${report}` : message;
  let { text } = failure(code, told, !!call.may_have_run);
  // Only a history has these, from a front end that answered after the call had ended.
  const late = call.late_result && (call.summary || (call.output != null && outputOf(call)));
  if (call.chunk_count && typeof call.output === "string") {
    text += ` Its output until then:\n${call.output}`;
  } else if (late) text += ` It answered later: ${late}`;
  return { text, isError: true };
}

const outputOf = (call: Call): string =>
  typeof call.output === "string" ? call.output : textOf(call, "output");

function failure(code: string, message: string, mayHaveRun: boolean): Observation {
  const stop = /[.!?…]$/.test(message) ? "" : ".";
  const ran = mayHaveRun ? "The tool may have run." : "The tool did not run.";
  return { text: `Error (${code}): ${message}${stop} ${ran}`, isError: true };
}
