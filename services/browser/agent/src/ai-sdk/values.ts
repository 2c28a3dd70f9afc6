/** Prepares what a model or a tool produced for storage. */

import { utf8 } from "../../../src/sdk/bytes.js";

export const KIB = 1024;
const LONE_SURROGATE = /\p{Surrogate}/gu;

export function sizeOf(value: unknown): number {
  return utf8(JSON.stringify(value)).length;
}

/** The start of a text, up to about `mostBytes` as JSON. The backend refuses half a character. */
export function clipped(text: string, mostBytes: number): string {
  let start = text.slice(0, mostBytes);
  for (let size = sizeOf(start); size > mostBytes; size = sizeOf(start)) {
    start = start.slice(0, (start.length * mostBytes) / size);
  }
  return start.replace(LONE_SURROGATE, "?") + (start.length < text.length ? "… [cut]" : "");
}

/** Whether the backend takes it inside a part or a record, which add some levels of their own. */
export function isStorable(value: unknown, levelsLeft = 48): boolean {
  if (typeof value === "string") return value.search(LONE_SURROGATE) < 0;
  if (typeof value !== "object" || value === null) return typeof value !== "bigint";
  const inner = Object.entries(value).flat();
  return levelsLeft > 0 && inner.every((each) => isStorable(each, levelsLeft - 1));
}
