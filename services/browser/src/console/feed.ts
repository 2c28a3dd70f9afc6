/** The live feed. It is read with `fetch`, because `EventSource` cannot send the key. */

import { Emitter } from "../sdk/events.js";
import { backoff, sleep } from "../sdk/waiting.js";
import type { Call, FeedEvent } from "../wire.js";
import type { Api } from "./api.js";

const MAX_SUGGESTIONS = 50;

interface FeedEvents {
  live: boolean;
  call: Call;
  refusal: undefined;
  /** Events before this moment may have been missed: load what is shown again. */
  reset: undefined;
}

export class Feed extends Emitter<FeedEvents> {
  /** Seen in recent calls, oldest first. */
  readonly users = new Set<string>();
  readonly tools = new Set<string>();
  isLive = false;
  #position?: string;

  listen<Name extends keyof FeedEvents>(
    name: Name,
    listener: (event: FeedEvents[Name]) => void,
    signal: AbortSignal,
  ): void {
    signal.addEventListener("abort", this.on(name, listener));
  }

  remember(call: Call): void {
    addRecent(this.users, call.user_id);
    addRecent(this.tools, call.tool);
  }

  /**
   * A hidden tab lets go of the feed and resumes it later. A browser opens only six connections to
   * one host, and six tabs with a feed each would starve every other request.
   */
  followWhileVisible(api: Api): void {
    let following = new AbortController();
    const adjust = () => {
      following.abort();
      following = new AbortController();
      if (!document.hidden) void this.#follow(api, following.signal);
    };
    document.addEventListener("visibilitychange", adjust);
    adjust();
  }

  async #follow(api: Api, signal: AbortSignal): Promise<void> {
    for (let failures = 0; !signal.aborted; failures++) {
      try {
        const headers: HeadersInit = this.#position ? { "last-event-id": this.#position } : {};
        const response = await api.fetch("feed", { headers, signal });
        failures = 0;
        this.#setLive(true);
        if (!this.#position) this.emit("reset", undefined);
        this.#position ??= response.headers.get("toolbridge-feed-position") ?? undefined;
        for await (const line of linesOf(response)) {
          if (line.startsWith("data:")) this.#take(JSON.parse(line.slice("data:".length)));
        }
      } catch {
        // The indicator shows it, and the next round resumes from the last event.
      }
      if (!signal.aborted) this.#setLive(false);
      await sleep(backoff(Math.min(failures, 4)));
    }
  }

  #setLive(isLive: boolean): void {
    if (isLive === this.isLive) return;
    this.isLive = isLive;
    this.emit("live", isLive);
  }

  #take(event: FeedEvent): void {
    this.#position = event.id;
    if (event.call) {
      this.remember(event.call);
      this.emit("call", event.call);
    } else {
      this.emit(event.type === "reset" ? "reset" : "refusal", undefined);
    }
  }
}

function addRecent(names: Set<string>, name: string): void {
  names.delete(name);
  names.add(name);
  const [oldest] = names;
  if (oldest && names.size > MAX_SUGGESTIONS) names.delete(oldest);
}

async function* linesOf(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}
