/** The end of a call's stream, which follows the tool while it runs. */

import { backoff, sleep } from "../../sdk/basics.js";
import { parse, stringify } from "../../sdk/json.js";
import type { Call, ChunkPage } from "../../wire.js";
import { type Api, ApiError, callPath, withQuery } from "../api.js";
import { fill, h } from "../dom.js";
import { visible } from "../format.js";
import { card } from "../widgets.js";

// A stream may have megabytes, which would stall the page.
const MOST_CHUNKS = 2000;
const MOST_CHARS = 200_000;
const WAIT_SECONDS = 20;

function asLine(data: unknown): string {
  const text = visible(typeof data === "string" ? data : stringify(data));
  return text.endsWith("\n") ? text : `${text}\n`;
}

/** Hidden until there is a chunk. As with an output, those of an ended call are shown on request. */
export function chunksCard(api: Api, call: Call, signal: AbortSignal): HTMLElement {
  const log = h("pre", { role: "log", tabindex: 0 });
  const count = h("p", "muted");
  const summary = h("summary", {}, "Show the chunks");
  const element = card("Stream", h("details", { open: !call.finished_at }, summary, log, count));
  element.hidden = true;
  let attempt = call.attempt;
  let after = Math.max(0, (call.chunk_count ?? 0) - MOST_CHUNKS);
  let isCut = after > 0;
  let text = "";

  function show(page: ChunkPage): void {
    const last = page.chunks.at(-1);
    if (!last) return;
    if (page.attempt !== attempt) [text, isCut] = ["", false];
    [attempt, after] = [page.attempt, last.seq];
    text += page.chunks.map(({ data }) => asLine(data)).join("");
    isCut ||= text.length > MOST_CHARS;
    text = text.slice(-MOST_CHARS);
    const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 8;
    element.hidden = false;
    fill(log, text);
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
        const query = { attempt, after, wait: WAIT_SECONDS };
        const response = await api.fetch(withQuery(`${callPath(call.id)}/chunks`, query), {
          signal,
        });
        const page = parse(await response.text()) as ChunkPage;
        show(page);
        if (page.done) return;
        failures = 0;
      } catch (error) {
        // The rest of the page says why a call cannot be read.
        if (error instanceof ApiError && error.code !== "unavailable") return;
        await sleep(backoff(failures++));
      }
    }
  }

  if (call.chunk_count || !call.finished_at) void follow();
  return element;
}
