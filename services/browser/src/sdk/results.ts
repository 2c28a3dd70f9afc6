/** Turns what a handler returned or threw into the body of a `result` frame. */

import type { Attachment } from "../wire.js";
import { base64, utf8 } from "./bytes.js";
import { type FailureCode, ToolError } from "./errors.js";
import { parse, stringify } from "./json.js";

const MAX_NOTE_CHARS = 4096;
const MAX_FILES = 64;

/** An output with a `summary`, which everyone in the conversation may see, or with files. */
export class ToolResult {
  constructor(
    readonly output: unknown,
    readonly extras: {
      summary?: string;
      attachments?: { mimeType: string; data: Uint8Array }[];
      files?: Blob[];
    } = {},
  ) {}
}

export interface Outcome {
  output?: unknown;
  summary?: string;
  attachments?: Attachment[];
  chunk_count?: number;
  files?: string[];
  /** Not for the wire: they become `files`. */
  blobs?: Blob[];
  error?: { code: FailureCode; message: string };
}

/** Shortened, and without half of a surrogate pair, which the backend would refuse. */
export const note = (text: unknown): string =>
  new TextDecoder().decode(utf8(String(text).slice(0, MAX_NOTE_CHARS + 1)));

export const failure = (code: FailureCode, message: string): Outcome => ({
  error: { code, message: note(message) },
});

/** An iframe's errors, and some of the platform's such as geolocation's, are no `Error` of ours. */
const isError = (thrown: unknown): thrown is Error =>
  thrown instanceof Error || /Error]$/.test(Object.prototype.toString.call(thrown));

/** With what it wraps: `fetch` and `Promise.any` say why they failed only there. */
function describe(error: unknown, depth = 4): string {
  if (!isError(error) || !depth) return "";
  const wrapped: unknown[] = error instanceof AggregateError ? error.errors : [error.cause];
  const causes = [...new Set(wrapped.map((each) => describe(each, depth - 1)))];
  const message = String(error.message ?? "");
  const unsaid = causes.filter((cause) => !message.includes(cause)).join("; ");
  // A DOMException may say it all with its name.
  const name = error instanceof DOMException ? error.name : "";
  return [message, unsaid].filter(Boolean).join(": ") || name;
}

export const tooLarge = (size: number, maxBytes: number): Outcome =>
  failure("too_large", `The result has ${size} bytes; the limit is ${maxBytes}.`);

/** The bytes that count against the limit. */
export const sizeOf = (
  { output, attachments }: Outcome,
  text = stringify(output ?? null),
): number => utf8(text + (attachments?.length ? stringify(attachments) : "")).length;

export function outcomeOfError(error: unknown): Outcome {
  // Anything but an Error may be a private value, and the message is not private.
  const message = describe(error) || "The tool failed.";
  return failure(error instanceof ToolError ? error.code : "tool_error", message);
}

const areBlobs = (list: unknown): list is Blob[] =>
  Array.isArray(list) && list[0] instanceof Blob && [...list].every((each) => each instanceof Blob);

function asToolResult(returned: unknown): ToolResult {
  if (returned instanceof ToolResult) return returned;
  const files = returned instanceof Blob ? [returned] : returned;
  return areBlobs(files) ? new ToolResult(null, { files }) : new ToolResult(returned);
}

export function outcomeOf(returned: unknown, maxBytes: number): Outcome {
  const { output, extras } = asToolResult(returned);
  const blobs = extras.files?.length === 0 ? undefined : extras.files;
  if (blobs && !(areBlobs(blobs) && blobs.length <= MAX_FILES)) {
    return failure("invalid_output", `files must be a list of at most ${MAX_FILES} Blobs.`);
  }
  let text: string;
  let size: number;
  let attachments: Attachment[] | undefined;
  try {
    attachments = extras.attachments?.map(({ mimeType, data }) => {
      if (data?.BYTES_PER_ELEMENT !== 1) throw Error("an attachment is no Uint8Array");
      return { mime_type: mimeType, data: base64(data) };
    });
    text = stringify(output ?? null);
    size = sizeOf({ attachments }, text);
  } catch (error) {
    // The later lines of a message about a cycle name the output's properties.
    const [reason] = describe(error).split("\n");
    return failure("invalid_output", `The output is not JSON: ${reason}.`);
  }
  if (size > maxBytes) return tooLarge(size, maxBytes);
  // A copy, so that a result that is sent again is the same result.
  return {
    output: parse(text),
    summary: extras.summary && note(extras.summary),
    attachments,
    blobs,
  };
}
