import type { Call, CallPage } from "../../wire.js";
import { arrange, coalesced, fill, h } from "../dom.js";
import { moment, STATE_LABELS, took } from "../format.js";
import { linkTo, type Visit } from "../page.js";
import { badge, button, empty, failed, field, heading, suggest } from "../widgets.js";

const PAGE_SIZE = 50;
const COLUMNS = ["Tool", "State", "User", "Install", "Took", "Created"];

/** A row keeps its link as the call changes, so the keyboard's focus stays on it. */
class Row {
  readonly element = h("tr");
  readonly #state = h("td");
  readonly #install = h("td", "wide mono muted");
  readonly #took = h("td", "wide");
  #shown = 0;

  constructor(call: Call) {
    const link = h("a", { class: "mono", href: linkTo("calls", { id: call.id }) }, call.tool);
    const created = h("td", "wide muted", moment(call.created_at));
    const cells = [this.#state, h("td", {}, call.user_id), this.#install, this.#took, created];
    fill(this.element, h("td", {}, link), ...cells);
  }

  show(call: Call): void {
    if (call.revision === this.#shown) return;
    this.#shown = call.revision;
    fill(this.#state, badge(call.state));
    fill(this.#install, call.install_id ?? "any");
    fill(this.#took, took(call));
  }
}

export function callsPage({ api, feed, query, signal }: Visit): HTMLElement {
  const user = h("input", { type: "search", list: "users", placeholder: "Any user" });
  const tool = h("input", { type: "search", list: "tools", placeholder: "Any tool" });
  const options = Object.entries(STATE_LABELS).map(([value, text]) => h("option", { value }, text));
  const state = h("select", {}, h("option", { value: "" }, "Any state"), ...options);
  const [users, tools] = [h("datalist", { id: "users" }), h("datalist", { id: "tools" })];
  user.value = query.get("user_id") ?? "";
  tool.value = query.get("tool") ?? "";
  state.value = query.get("state") ?? "";
  const filter = () => ({ user_id: user.value, tool: tool.value.trim(), state: state.value });

  const body = h("tbody");
  const titles = COLUMNS.map((title, index) => h("th", index > 2 ? "wide" : "", title));
  const table = h("table", {}, h("thead", {}, h("tr", {}, ...titles)), body);
  const nothing = h("div");
  const more = button("Show older calls", () => load(limit + PAGE_SIZE));
  const pause = button("Pause", () => {
    paused = !paused;
    fill(pause, paused ? "Resume" : "Pause");
    draw();
  });

  let wanted = filter();
  let calls = new Map<string, Call>(); // of the wanted user and tool, in any state
  let rows = new Map<string, Row>();
  let limit = PAGE_SIZE;
  let hasOlder = false;
  let paused = false;
  let loaded = false;

  function take(call: Call): void {
    const { user_id, tool } = wanted;
    if ((user_id && call.user_id !== user_id) || (tool && call.tool !== tool)) return;
    if (call.revision > (calls.get(call.id)?.revision ?? 0)) calls.set(call.id, call);
  }

  async function load(upTo: number): Promise<void> {
    const asked = wanted;
    try {
      let cursor: CallPage["cursor"];
      let found = 0;
      do {
        const page = await api.get<CallPage>("calls", { ...asked, cursor, limit: upTo - found });
        if (asked !== wanted) return;
        page.calls.forEach(take);
        found += page.calls.length;
        cursor = page.cursor;
      } while (cursor && found < upTo);
      [limit, hasOlder, loaded] = [upTo, !!cursor, true];
      draw(true);
    } catch (error) {
      fill(nothing, failed(error));
    }
  }

  function reload(): void {
    [wanted, calls, loaded] = [filter(), new Map(), false];
    history.replaceState(null, "", linkTo("calls", wanted));
    void load(PAGE_SIZE);
  }

  function draw(evenIfPaused = false): void {
    const newestFirst = [...calls.values()].sort(
      (a, b) => Date.parse(b.created_at) - Date.parse(a.created_at),
    );
    const matching = newestFirst.filter((call) => !wanted.state || call.state === wanted.state);
    const shown = matching.slice(0, limit);
    hasOlder ||= matching.length > limit;
    if (!loaded) return;
    calls = new Map(shown.map((call) => [call.id, call]));
    if (paused && !evenIfPaused) return;

    rows = new Map(shown.map((call) => [call.id, rows.get(call.id) ?? new Row(call)]));
    for (const call of shown) rows.get(call.id)?.show(call);
    arrange(
      body,
      Array.from(rows.values(), (row) => row.element),
    );
    table.hidden = !shown.length;
    more.hidden = !hasOlder || limit >= 500;
    fill(nothing, !shown.length && noCalls(Object.values(wanted).some(Boolean)));
  }

  const drawSoon = coalesced(draw, signal);
  feed.listen(
    "call",
    (call) => {
      take(call);
      drawSoon();
    },
    signal,
  );
  feed.listen("reset", reload, signal);
  table.hidden = more.hidden = true;
  reload();

  const onfocusin = () => {
    suggest(users, feed.users);
    suggest(tools, feed.tools);
  };
  const filters = h(
    "div",
    { class: "filters", role: "search", oninput: coalesced(reload, signal), onfocusin },
    field("User", user),
    field("Tool", tool),
    field("State", state),
    users,
    tools,
  );
  return h(
    "div",
    "page",
    heading("Calls", "Every call as it happens, newest first.", pause),
    filters,
    h("div", "card", table, nothing),
    h("div", "row center", more),
  );
}

const noCalls = (isFiltered: boolean) =>
  isFiltered
    ? empty("calls", "No calls match", "A user or tool must match exactly. New calls show at once.")
    : empty(
        "calls",
        "No calls yet",
        "They show here the moment an agent makes them.",
        h(
          "a",
          { class: "button primary", href: linkTo("playground") },
          "Make one in the playground",
        ),
      );
