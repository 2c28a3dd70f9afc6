import type { DeadLetter, DeadLetterPage } from "../../wire.js";
import { coalesced, fill, h, keyedList } from "../dom.js";
import { moment } from "../format.js";
import { Loader } from "../loader.js";
import type { Visit } from "../page.js";
import { button, codeBlock, empty, heading, offIf, toast } from "../widgets.js";

export function deadLettersPage(visit: Visit): HTMLElement {
  const { api, access, feed, signal } = visit;
  const [list, nothing] = [h("ul", "list"), h("div")];
  const showLetters = keyedList(list, item);
  let pageCount = 1;
  const more = button("Show older letters", () => {
    pageCount++;
    return loader.refresh();
  });

  function show(pages: DeadLetterPage[]): void {
    showLetters(pages.flatMap((page) => page.dead_letters));
    more.hidden = !pages.at(-1)?.cursor;
    const why = "An event on the bus that is malformed or refused lands here, and blocks nothing.";
    fill(nothing, !list.children.length && empty("letter", "No dead letters", why));
  }

  function item(letter: DeadLetter): HTMLElement {
    const replay = async () => {
      await api.post(`dead-letters/${encodeURIComponent(letter.id)}/replay`);
      toast("Back on the bus", "If it is refused again, it returns here as a new letter.");
      await loader.refresh();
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
          ? offIf(
              access.whyNot("POST /v1/dead-letters/{id}/replay"),
              button("Replay", replay, "small"),
            )
          : h("span", "muted", "Cannot be replayed"),
      ),
      h("p", {}, letter.message),
      h("details", {}, h("summary", {}, "Show the event"), codeBlock(letter.event)),
    );
  }

  const loader = new Loader(
    visit,
    { read: (signal) => api.pages<DeadLetterPage>("dead-letters", {}, pageCount, signal), show },
    h("div", "card", list, nothing),
    h("div", "row center", more),
  );
  feed.listen(
    "refusal",
    coalesced(() => loader.refresh(), signal, 500),
    signal,
  );
  return h(
    "div",
    "page",
    heading("Dead letters", "Events that the bus refused. Fix the cause, then replay them."),
    loader.element,
  );
}
