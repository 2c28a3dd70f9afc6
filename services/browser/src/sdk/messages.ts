/** The shape of `chat.messages`. */

import type { Call, FileInfo } from "../wire.js";

export interface TextPart {
  type: "text";
  text: string;
}

export interface StepPart {
  type: "step";
  call: Call;
}

/** What the agent emitted. Its `type` is never `text` or `step`. */
export interface DataPart {
  type: string;
  id: string;
  data: unknown;
}

export type Part = TextPart | StepPart | DataPart;

/**
 * A person's message is `pending` until it is stored, or `failed` if it is refused; then `waiting`
 * for its turn, and then `sent`. A reply is `streaming`, then `finished`, `stopped` or `failed`.
 */
export type MessageStatus =
  "pending" | "waiting" | "sent" | "streaming" | "finished" | "stopped" | "failed";

export interface Message {
  id: string;
  role: "user" | "assistant";
  status: MessageStatus;
  /** In the order in which they happened. */
  parts: readonly Part[];
  userId?: string;
  /** An attachment is still a `Blob` until the message is in the log. */
  files?: readonly (FileInfo | Blob)[];
  /** Why it `failed`. */
  error?: string;
  /** The id of the message that a reply answers. */
  replyTo?: string;
}
