/** The end of a call's stream, which follows the tool while it runs. */

import { stringify } from "../../sdk/json.js";
import { backoff, sleep } from "../../sdk/waiting.js";
import type { Call, ChunkPage } from "../../wire.js";
import { type Api, callPath, isTransient } from "../api.js";
import { fill, h } from "../dom.js";
import { visible } from "../format.js";
import { card, copyAndDownload } from "../widgets.js";

// A stream may have megabytes, which would stall the page.
const MOST_CHUNKS = 2000;
const MOST_CHARS = 200_000;
// While the person reads further up, the start is cut only at this length, since that moves the text.
const MOST_CHARS_WHILE_READ = 5 * MOST_CHARS;
const WAIT_SECONDS = 5;

function asLine(data: unknown): string {
  const text = typeof data === "string" ? data : stringify(data);
  return text.endsWith("\n") ? text : `${text}\n`;
}

/** Hidden until there is a chunk. As with an output, those of an ended call are shown on request. */
export function chunksCard(api: Api, call: Call, signal: AbortSignal): HTMLElement {
  const path = `${callPath(call.id)}/chunks`;
  const text = new Text();
  const log = h("pre", { role: "log", tabindex: 0 }, text);
  const count = h("p", "muted");
  const summary = h("summary", {}, "Show the chunks");
  const below = h("div", "row spread", count, copyAndDownload("stream.txt", readAll));
  const folded = h("details", { open: !call.finished_at }, summary, h("div", "code", log, below));
  const element = card("Stream", folded);
  element.hidden = true;
  let attempt = call.attempt;
  let after = Math.max(0, (call.chunk_count ?? 0) - MOST_CHUNKS);
  let isCut = after > 0;

  async function readAll(): Promise<string> {
    const wanted = attempt;
    let whole = "";
    for (let seq = 0, end = after; seq < end; ) {
      const page = await api.get<ChunkPage>(path, { attempt: wanted, after: seq }, signal);
      const last = page.chunks.at(-1);
      if (!last || page.attempt !== wanted) throw Error("The stream was replaced or has gone.");
      whole += page.chunks.map(({ data }) => asLine(data)).join("");
      seq = last.seq;
    }
    return whole;
  }

  function show(page: ChunkPage): void {
    const last = page.chunks.at(-1);
    if (!last) return;
    if (page.attempt !== attempt) [text.data, isCut] = ["", false];
    [attempt, after] = [page.attempt, last.seq];
    const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 8;
    text.appendData(visible(page.chunks.map(({ data }) => asLine(data)).join("")));
    if (text.length > (isAtEnd ? MOST_CHARS : MOST_CHARS_WHILE_READ)) {
      text.deleteData(0, text.length - MOST_CHARS);
      isCut = true;
    }
    element.hidden = false;
    fill(
      count,
      `${after.toLocaleString()} ${after === 1 ? "chunk" : "chunks"}`,
      attempt > 1 && ` in attempt ${attempt}`,
      isCut && ". Only the end is shown.",
    );
    if (isAtEnd) log.scrollTop = log.scrollHeight;
  }

  async function follow(): Promise<void> {
    for (let failures = 0; !signal.aborted; ) {
      try {
        const page = await api.get<ChunkPage>(path, { attempt, after, wait: WAIT_SECONDS }, signal);
        show(page);
        if (page.done) return;
        failures = 0;
      } catch (error) {
        // The rest of the page says why a call cannot be read.
        if (!isTransient(error)) return;
        await sleep(backoff(failures++));
      }
    }
  }

  if (call.chunk_count || !call.finished_at) void follow();
  return element;
}
