/** A call's chunks as text for a model, which stands in for an output that is null. */

import type { Call, ChunkPage, PagedChunk } from "../../src/wire.js";
import { Refused } from "./errors.js";
import { textOf } from "./json.js";
import { isFinal } from "./observations.js";

// In code points. A long log's end says how it went, so that gets the larger share.
const START_CHARS = 16 * 1024;
const END_CHARS = 48 * 1024;

type ReadPage = (after: number) => Promise<ChunkPage>;

/** A copy with the text as its output, if the call has ended with chunks and nothing else. */
export async function withChunksAsOutput(call: Call, readPage: ReadPage): Promise<Call> {
  const count = call.chunk_count;
  if (!(count && isFinal(call) && call.output === null)) return call;
  try {
    return { ...call, output: await excerpt(count, readPage) };
  } catch (error) {
    if (!(error instanceof Refused) || error.code === "unavailable") throw error;
    // As a refusal, it could tell a model that the tool did not run.
    return { ...call, output: `[${count} chunks, which cannot be read: ${error.message}]` };
  }
}

async function excerpt(count: number, readPage: ReadPage): Promise<string> {
  let [chars, after, gap] = [[] as string[], 0, ""];
  for (;;) {
    const { chunks, done } = await readPage(after);
    chars = chars.concat(Array.from(chunks.map(asLine).join("")));
    if (chars.length > START_CHARS + END_CHARS) {
      chars.splice(START_CHARS, chars.length - START_CHARS - END_CHARS);
      gap = `\n[The middle of these ${count} chunks is left out.]\n`;
    }
    const last = chunks.at(-1);
    if (done || !last) break;
    // No chunk gives less than one character.
    after = gap ? Math.max(last.seq, count - END_CHARS) : last.seq;
  }
  chars.splice(START_CHARS, 0, gap);
  return chars.join("").replace(/\n$/, "");
}

function asLine(chunk: PagedChunk): string {
  const line = typeof chunk.data === "string" ? chunk.data : textOf(chunk, "data");
  return line.endsWith("\n") ? line : `${line}\n`;
}
