/** The shapes of the log's entries and of `chat.items`. */

import type { Call, EntryFrame, FileInfo } from "../wire.js";

export type Entry = EntryFrame["entry"];

export interface ChatMessage {
  kind: "message";
  id: string;
  role: "user" | "assistant";
  text: string;
  userId?: string;
  /** `device.download` gives their bytes. */
  files?: FileInfo[];
  /** More text is coming. */
  streaming: boolean;
}

export interface ChatStep {
  kind: "step";
  id: string;
  call: Call;
}

export type ChatItem = ChatMessage | ChatStep;
