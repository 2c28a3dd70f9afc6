import type { DeadLetter, DeadLetterPage } from "../../wire.js";
import { arrange, coalesced, fill, h } from "../dom.js";
import { moment } from "../format.js";
import type { Visit } from "../page.js";
import { button, codeBlock, empty, failed, heading, toast } from "../widgets.js";

export function deadLettersPage({ api, feed, signal }: Visit): HTMLElement {
  const list = h("ul", "list");
  const nothing = h("div");
  const more = button("Show older letters", () => {
    pages++;
    return load();
  });
  more.hidden = true;
  let items = new Map<string, HTMLElement>();
  let pages = 1;

  async function load(): Promise<void> {
    try {
      const letters: DeadLetter[] = [];
      let cursor: DeadLetterPage["cursor"];
      for (let read = 0; read === 0 || (cursor && read < pages); read++) {
        const page = await api.get<DeadLetterPage>("dead-letters", { cursor });
        letters.push(...page.dead_letters);
        cursor = page.cursor;
      }
      items = new Map(letters.map((letter) => [letter.id, items.get(letter.id) ?? item(letter)]));
      arrange(list, [...items.values()]);
      more.hidden = !cursor;
      const why =
        "An event on the bus that is malformed or refused lands here, and blocks nothing.";
      fill(nothing, !letters.length && empty("letter", "No dead letters", why));
    } catch (error) {
      fill(nothing, failed(error));
    }
  }

  function item(letter: DeadLetter): HTMLElement {
    const replay = async () => {
      await api.post(`dead-letters/${encodeURIComponent(letter.id)}/replay`);
      toast("Back on the bus", "If it is refused again, it returns here as a new letter.");
      await load();
    };
    return h(
      "li",
      "letter",
      h(
        "div",
        "row spread",
        h(
          "div",
          "row",
          h("span", "badge failed", letter.code),
          h("time", { class: "muted", datetime: letter.at }, moment(letter.at)),
        ),
        letter.replayable
          ? button("Replay", replay, "small")
          : h("span", "muted", "Cannot be replayed"),
      ),
      h("p", {}, letter.message),
      h("details", {}, h("summary", {}, "Show the event"), codeBlock(letter.event)),
    );
  }

  const loadSoon = coalesced(load, signal, 500);
  feed.listen("refusal", loadSoon, signal);
  feed.listen("reset", loadSoon, signal);
  void load();
  return h(
    "div",
    "page",
    heading("Dead letters", "Events that the bus refused. Fix the cause, then replay them."),
    h("div", "card", list, nothing),
    h("div", "row center", more),
  );
}
