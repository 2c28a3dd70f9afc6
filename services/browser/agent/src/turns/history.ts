/** A conversation and its calls as a model is shown them. */

import type { Call, FileInfo, History } from "../../../src/wire.js";
import { CallResult } from "../observations.js";

/**
 * One message of a history.
 *
 * An `assistant` message with a `call` is always followed by the `tool` message with its `result`.
 * A reply has the `data` that its turn remembered, if that had the same sender and agent.
 */
export interface Message {
  id: string;
  role: "user" | "assistant" | "tool";
  text: string;
  files: FileInfo[];
  userId?: string;
  call?: Call;
  result?: CallResult;
  data?: unknown;
}

export function asMessages({ items }: History): Message[] {
  return items.flatMap(({ call, message, data }): Message[] => {
    if (call) {
      const result = new CallResult(call);
      return [
        { id: `${call.id}-call`, role: "assistant", text: "", files: [], call },
        { id: `${call.id}-result`, role: "tool", text: result.text, files: [], result },
      ];
    }
    if (!message || !(message.text || data !== undefined || message.role === "user")) return [];
    const { id, role, text, files = [], user_id } = message;
    return [{ id, role, text, files, userId: user_id ?? undefined, data }];
  });
}
