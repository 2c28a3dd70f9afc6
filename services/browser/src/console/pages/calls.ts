import type { Call, CallPage } from "../../wire.js";
import { callPath, hasCode } from "../api.js";
import { coalesced, fill, h, keyedList } from "../dom.js";
import { choice, filterBar, searchBox, whyNoTime } from "../filters.js";
import { moment, STATE_LABELS, took } from "../format.js";
import { Loader } from "../loader.js";
import { linkTo, type Visit } from "../page.js";
import { badge, button, empty, heading, notice, suggest } from "../widgets.js";
import { cancelAllButton } from "./cancel-all.js";

const PAGE_SIZE = 50;
const COLUMNS = ["Tool", "State", "User", "Install", "Took", "Created"];
const MINUTE_MS = 60_000;

interface Listing {
  /** Newest first. */
  calls: Call[];
  hasOlder: boolean;
}

/** Where the person was in the list. It outlives the page, so that they can come back to it. */
interface Place {
  link: string;
  limit: number;
  scroll: number;
  listing?: Listing;
  pausedAt?: number;
}

const topOf = (link: string): Place => ({ link, limit: PAGE_SIZE, scroll: 0 });
let place = topOf(linkTo("calls"));

export const linkToLastList = () => place.link;

const createdAt = (call: Call) => Date.parse(call.created_at);
const isoTime = (ms: number) => (Number.isFinite(ms) ? new Date(ms).toISOString() : undefined);

export function callsPage(visit: Visit): HTMLElement {
  const { api, feed, signal } = visit;
  const [users, tools] = [h("datalist", { id: "users" }), h("datalist", { id: "tools" })];
  const minute = () => h("input", { type: "datetime-local", max: "9999-01-01T00:00" });
  const { element: filters, values } = filterBar(
    visit,
    "calls",
    {
      user_id: ["User", searchBox("Any user", "users")],
      state: ["State", choice("Any state", STATE_LABELS)],
      tool: ["Tool", searchBox("Any tool", "tools")],
      caller: ["Caller", searchBox("Any key")],
      call_id: ["Call id", searchBox("A whole id")],
      from: ["From", minute()],
      to: ["To", minute()],
    },
    () => {
      place = { ...topOf(linkTo("calls", values)), pausedAt: place.pausedAt && Date.now() };
      showPause();
      return loader.restart();
    },
  );
  filters.append(users, tools);
  filters.addEventListener("focusin", () => {
    suggest(users, feed.users);
    suggest(tools, feed.tools);
  });
  if (place.link !== linkTo("calls", values)) place = topOf(linkTo("calls", values));
  let scrollToRestore: number | undefined = place.scroll;

  // `To` includes its minute. An empty field gives NaN, which excludes nothing.
  const times = () => ({
    since: Date.parse(values.from),
    until: Date.parse(values.to) + MINUTE_MS,
  });

  function matches(call: Call): boolean {
    if (values.call_id) return call.id === values.call_id;
    const { since, until } = times();
    const exact = ["user_id", "tool", "state", "caller"] as const;
    const isOutside = createdAt(call) < since || createdAt(call) >= until;
    return !isOutside && exact.every((name) => !values[name] || call[name] === values[name]);
  }

  /** What the feed has told since the last load began, which may be newer than its answer. */
  const feedUpdates = new Map<string, Call>();
  let reads = 0;

  async function read(signal: AbortSignal): Promise<Listing> {
    const kept = place.pausedAt ? place.listing : undefined;
    if (kept && (!kept.hasOlder || kept.calls.length >= place.limit)) return kept;
    reads++;
    try {
      return await (values.call_id ? readOne(signal) : readOnFrom(kept?.calls ?? [], signal));
    } finally {
      reads--;
    }
  }

  async function readOne(signal: AbortSignal): Promise<Listing> {
    try {
      return {
        calls: [await api.get<Call>(callPath(values.call_id), { payloads: "none" }, signal)],
        hasOlder: false,
      };
    } catch (error) {
      const isUnknown = hasCode(error, "unknown_call", "not_found");
      if (!isUnknown) throw error;
      return { calls: [], hasOlder: false };
    }
  }

  /** A cursor would skip the rows that new calls pushed out, so this goes on from a time. */
  async function readOnFrom(known: Call[], signal: AbortSignal): Promise<Listing> {
    const { user_id, tool, state, caller } = values;
    const oldest = known.at(-1);
    const until = isoTime(oldest ? createdAt(oldest) + 1 : times().until);
    const query = { user_id, tool, state, caller, since: isoTime(times().since), until };
    const found = new Map(known.map((call) => [call.id, call]));
    let cursor: CallPage["cursor"];
    do {
      const asked = { ...query, cursor, limit: PAGE_SIZE, payloads: "none" };
      const page = await api.get<CallPage>("calls", asked, signal);
      for (const call of page.calls) if (!found.has(call.id)) found.set(call.id, call);
      cursor = page.cursor;
    } while (cursor && found.size < place.limit);
    for (const call of [...found.values()].reverse()) feed.remember(call);
    return { calls: [...found.values()], hasOlder: !!cursor };
  }

  function withFeedUpdates(calls: Call[]): Call[] {
    const all = new Map(calls.toReversed().map((call) => [call.id, call]));
    for (const call of feedUpdates.values()) {
      if (call.revision > (all.get(call.id)?.revision ?? 0)) all.set(call.id, call);
    }
    if (!reads) feedUpdates.clear();
    const newestFirst = (a: Call, b: Call) => createdAt(b) - createdAt(a);
    return [...all.values()].reverse().filter(matches).sort(newestFirst);
  }

  function show(listing: Listing): void {
    const all = place.pausedAt ? listing.calls : withFeedUpdates(listing.calls);
    const calls = all.slice(0, place.limit);
    const hasOlder = listing.hasOlder || all.length > calls.length;
    place.listing = { calls, hasOlder };
    showRows(calls);
    table.hidden = !calls.length;
    more.hidden = !hasOlder;
    cancelAll.offer(calls);
    fill(nothing, !calls.length && (hasOlder ? h("p", "empty", "Loading…") : noCalls(values)));
    // Calls that have left the chosen state make room for older ones.
    if (hasOlder && calls.length < place.limit) loader.refreshSoon();
    if (scrollToRestore) scrollTo(0, scrollToRestore);
    scrollToRestore = undefined;
  }

  function showPause(): void {
    const { pausedAt } = place;
    cancelAll.offer(place.listing?.calls ?? []);
    fill(pause, pausedAt ? "Resume" : "Pause");
    const text = "New calls and changes are not shown until you resume.";
    fill(paused, !!pausedAt && notice(`Paused at ${moment(pausedAt)}`, text));
  }

  const body = h("tbody");
  const showRows = keyedList(body, row, updateRow);
  const titles = COLUMNS.map((title) => h("th", {}, title));
  const table = h("table", "calls", h("thead", {}, h("tr", {}, ...titles)), body);
  const [nothing, paused] = [h("div"), h("div", "slot")];
  const more = button("Show older calls", () => {
    place.pausedAt ??= Date.now(); // or new calls would push the older ones out again
    place.limit = (place.listing?.calls.length ?? 0) + PAGE_SIZE;
    showPause();
    return loader.refresh();
  });
  const pause = button("Pause", () => {
    place = place.pausedAt ? topOf(place.link) : { ...place, pausedAt: Date.now() };
    feedUpdates.clear();
    showPause();
    if (!place.pausedAt) void loader.restart();
  });
  // A paused list hears nothing from the feed, but should show what the person has just done.
  const cancelAll = cancelAllButton(visit, (ended) => {
    if (!place.listing) return;
    place.listing.calls = place.listing.calls.map((call) => ended.get(call.id) ?? call);
    showSoon();
  });
  const loader = new Loader(
    visit,
    { read, show },
    h("div", "card", table, nothing),
    h("div", "row center", more),
  );

  const showSoon = coalesced(() => place.listing && show(place.listing), signal);
  const onCall = (call: Call) => {
    if (place.pausedAt || !(reads || place.listing)) return;
    feedUpdates.set(call.id, call);
    showSoon();
  };
  feed.listen("call", onCall, signal);
  signal.addEventListener("abort", () => {
    place.scroll = scrollY;
    if (!place.pausedAt) place.listing = undefined;
  });
  showPause();
  return h(
    "div",
    "page",
    heading("Calls", "Every call as it happens, newest first.", cancelAll.element, pause),
    filters,
    paused,
    loader.element,
  );
}

function row(call: Call): HTMLElement {
  const link = h("a", { class: "mono", href: linkTo("calls", { id: call.id }) }, call.tool);
  return h(
    "tr",
    {},
    h("td", {}, link),
    h("td", "state"),
    h("td", "user", h("bdi", {}, call.user_id)),
    h("td", "install mono muted"),
    h("td", "took"),
    h("td", "created muted", moment(call.created_at)),
  );
}

/** A row keeps its link as the call changes, so the keyboard's focus stays on it. */
function updateRow(element: HTMLElement, call: Call): void {
  if (element.dataset.revision === String(call.revision)) return;
  element.dataset.revision = String(call.revision);
  const cells = { state: badge(call.state), install: call.install_id ?? "any", took: took(call) };
  for (const [name, content] of Object.entries(cells)) {
    element.querySelector(`.${name}`)?.replaceChildren(content);
  }
}

const noCalls = (values: Record<"call_id" | "from" | "to", string>) =>
  Object.values(values).some(Boolean)
    ? empty(
        "calls",
        "No calls match",
        (!values.call_id && whyNoTime(values)) ||
          "A name or an id must match exactly. An ended call is kept only for a while.",
      )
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
