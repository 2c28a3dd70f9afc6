/** Cancels the open calls that a list shows. */

import type { Call } from "../../wire.js";
import { type Api, callPath, hasCode } from "../api.js";
import { redraw } from "../dom.js";
import { count, messageOf } from "../format.js";
import type { Visit } from "../page.js";
import { button, confirmed, offIf, toast } from "../widgets.js";

// A browser has six connections to a host, and a request that waits for one would time out.
const AT_ONCE = 4;

async function cancelEach(api: Api, calls: Call[]) {
  const ended = new Map<string, Call>();
  const waiting = [...calls];
  let problem = "";
  async function work(): Promise<void> {
    for (let call = waiting.pop(); call; call = waiting.pop()) {
      try {
        ended.set(call.id, await api.post<Call>(`${callPath(call.id)}/cancel`));
      } catch (error) {
        problem = messageOf(error);
        // Each of the others would wait just as long for a backend that is away.
        if (hasCode(error, "unavailable")) waiting.length = 0;
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return { ended, problem };
}

export function cancelAllButton(
  { api, access }: Visit,
  onEnded: (ended: Map<string, Call>) => void,
) {
  let allowed: Call[] = [];

  async function cancelAll(): Promise<void> {
    const calls = allowed; // the list goes on changing behind the dialog
    const text =
      "Only the open calls that were shown are cancelled. A tool that has started may still finish.";
    const title = `Cancel ${count(calls.length, "call")}?`;
    if (!(await confirmed(title, text, `Cancel ${count(calls.length, "call")}`, "Go back"))) return;
    const { ended, problem } = await cancelEach(api, calls);
    onEnded(ended);
    const cancelled = [...ended.values()].filter(({ state }) => state === "cancelled").length;
    const late = ended.size > cancelled ? `${ended.size - cancelled} had already ended. ` : "";
    toast(`${cancelled} cancelled, ${calls.length - ended.size} failed`, late + problem);
  }

  function offer(shown: Call[]): void {
    const open = shown.filter((call) => !call.finished_at);
    allowed = open.filter((call) => !access.whyNotCancel(call));
    const number = allowed.length || open.length;
    const isAll = number === open.length;
    const all = number === 1 ? "Cancel this one" : `Cancel these ${number}`;
    const label = isAll ? all : `Cancel ${number} of these ${open.length}`;
    redraw(element, label, () => [label]);
    offIf(allowed.length ? undefined : open[0] && access.whyNotCancel(open[0]), element);
    element.hidden = !open.length;
  }

  const element = button("Cancel", cancelAll, "danger");
  return { element, offer };
}
