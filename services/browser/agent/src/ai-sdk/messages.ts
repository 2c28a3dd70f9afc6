/** What people and tools said, in the AI SDK's shapes. */

import type { ModelMessage, ToolResultPart } from "ai";
import * as ai from "ai";
import type { Attachment } from "../index.js";
import { type Piece, piecesOf } from "./contents.js";

export type ToolOutput = ToolResultPart["output"];

// Read from the keys, because a bundler warns of a named import that version 6 lacks.
const isVersion6 = () => !Object.keys(ai).includes("isStepCount");

export function fromPerson(text: string, attachments: Attachment[] = []): ModelMessage {
  if (!attachments.length) return { role: "user", content: text };
  const content = piecesOf(text, attachments).map((piece) =>
    typeof piece === "string"
      ? { type: "text" as const, text: piece }
      : { type: "file" as const, data: piece.data, mediaType: piece.mime_type },
  );
  return { role: "user", content };
}

export function textOutput(value: string, isError = false): ToolOutput {
  return { type: isError ? "error-text" : "text", value };
}

export function contentOutput(pieces: Piece[]): ToolOutput {
  const value = pieces.map((piece) => {
    if (typeof piece === "string") return { type: "text", text: piece };
    const { mime_type: mediaType, data } = piece;
    if (!isVersion6()) return { type: "file", mediaType, data: { type: "data", data } };
    return { type: mediaType.startsWith("image/") ? "image-data" : "file-data", mediaType, data };
  });
  return { type: "content", value } as ToolOutput;
}

/** In the AI SDK's own words, so that a later turn's prompt starts as this one's did. */
export function errorOutput(error: unknown): ToolOutput {
  if (error instanceof Error) return textOutput(isVersion6() ? error.message : `${error}`, true);
  if (error == null) return textOutput("unknown error", true);
  return textOutput(typeof error === "string" ? error : JSON.stringify(error), true);
}

export function isError(output: ToolOutput): boolean {
  return output.type.startsWith("error") || output.type === "execution-denied";
}

export function textOf(output: ToolOutput): string {
  if (output.type === "execution-denied") return output.reason ?? "";
  if (output.type !== "content") {
    return typeof output.value === "string" ? output.value : JSON.stringify(output.value);
  }
  return output.value.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
}
