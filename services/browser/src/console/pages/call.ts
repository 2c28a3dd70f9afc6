import type { Call, Timeline, TimelineEntry } from "../../wire.js";
import { type Api, callPath, hasCode } from "../api.js";
import { type Child, h, redraw } from "../dom.js";
import { count, duration, moment, STATE_LABELS, took } from "../format.js";
import { icon } from "../icons.js";
import { Loader } from "../loader.js";
import { linkTo, type Visit } from "../page.js";
import { outputBlock, readCall } from "../payloads.js";
import { badge, button, card, chip, empty, folded, heading, jsonBlock, offIf } from "../widgets.js";
import { chunksCard } from "./call-chunks.js";
import { fileRow } from "./call-files.js";
import { linkToLastList } from "./calls.js";

// A refused attempt changes nothing, so the feed does not tell of it.
const REFRESH_MS = 2000;

const EVENTS: Record<string, [label: string, tone: string]> = {
  created: ["Created", "queued"],
  device_offline: ["Device offline", "expired"],
  device_online: ["The device came online and was asked", "queued"],
  allow_once: ["Allowed once", "completed"],
  allow_always: ["Always allowed", "completed"],
  deny: ["Denied by the person", "denied"],
  claimed: ["Claimed", "running"],
  claim_replaced: ["Claimed again after a restart", "running"],
  lease_lapsed: ["The lease lapsed", "expired"],
  grant_lapsed: ["An early claim was not taken up", "expired"],
  refused: ["Attempt refused", "failed"],
  ...Object.fromEntries(
    Object.entries(STATE_LABELS).map(([state, text]) => [state, [text, state]]),
  ),
};

export function callPage(visit: Visit): HTMLElement {
  const { api, access, feed, query, signal } = visit;
  const id = query.get("id") ?? "";
  const [title, state] = [h("span", "mono", "Call"), h("span", "row")];
  // Each part is drawn again only when it changes, so a progress report disturbs none of the others.
  const slot = () => h("div", "slot stack");
  const [why, chunks, request, output] = [slot(), slot(), slot(), slot()];
  const [events, facts] = [h("ol", "timeline"), h("dl")];
  const cancelCall = () => api.post(`${callPath(id)}/cancel`).then(() => loader.refresh());
  const cancel = button("Cancel call", cancelCall, "danger");
  cancel.hidden = true;
  let ended: Call | undefined;

  async function read(signal: AbortSignal): Promise<[Call, TimelineEntry[]]> {
    // An ended call hardly changes, so it is read again only if the feed says so.
    const call = ended ?? (await readCall(api, id, "small", signal));
    return [call, (await api.get<Timeline>(`${callPath(id)}/timeline`, {}, signal)).timeline];
  }

  function show([call, timeline]: [Call, TimelineEntry[]]): void {
    ended = call.finished_at ? call : undefined;
    offIf(access.whyNotCancel(call), cancel).hidden = !!ended;
    redraw(title, id, () => [call.tool]);
    redraw(state, call.state, () => [badge(call.state)]);
    redraw(why, [call.revision, timeline], () => [standing(call, timeline)]);
    redraw(chunks, id, () => [chunksCard(api, call, signal)]);
    redraw(events, timeline, () => timeline.map((entry) => eventIn(call, entry)));
    redraw(request, id, () => requestCards(api, call, signal));
    redraw(output, call.state, () => [outputCard(api, call, signal)]);
    redraw(facts, [call.state, call.install_id, call.attempt, call.deadline], () => details(call));
  }

  function explain(error: unknown): Child {
    cancel.hidden = true;
    redraw(state, "unknown", () => []);
    const isGone = hasCode(error, "unknown_call");
    return isGone && empty("calls", "No such call", error.message);
  }

  const loader = new Loader(
    visit,
    { read, show, explain, refreshMs: REFRESH_MS },
    why,
    chunks,
    h(
      "div",
      "columns",
      h("div", "stack", card("Timeline", events), request, output),
      card("Details", facts),
    ),
  );
  const onCall = (call: Call) => {
    if (call.id !== id) return;
    ended = undefined;
    loader.refreshSoon();
  };
  feed.listen("call", onCall, signal);
  return h(
    "div",
    "page",
    h("a", { class: "back", href: linkToLastList() }, icon("back"), "All calls"),
    heading(h("span", "row", title, state), h("span", "mono", id), cancel),
    loader.element,
  );
}

/** Why the call ended, or what it waits for. */
function standing(call: Call, timeline: TimelineEntry[]): HTMLElement {
  const { error, progress } = call;
  const presence = timeline.filter(({ event }) => event.startsWith("device_")).at(-1);
  const awaited =
    presence?.event === "device_offline"
      ? "The device is offline and has not seen the request"
      : "Waiting for the person to answer";
  const reasons: Partial<Record<Call["state"], string | null>> = {
    awaiting_consent: `${awaited}: “${call.consent?.message}”`,
    queued: "Waiting for a device to claim it.",
    running: progress?.message ?? "The tool is running on the device.",
    completed: call.summary ?? "The device returned a result.",
  };
  const certainty = call.may_have_run
    ? "The tool may have run."
    : "The tool did not start, and never will.";
  return h(
    "div",
    `standing ${call.state}`,
    h(
      "div",
      "row",
      h("strong", {}, error?.message ?? reasons[call.state]),
      error && chip(error.code),
    ),
    error && h("p", {}, call.summary && `${call.summary} `, certainty),
    call.state === "expired" && progress?.message && h("p", {}, `Last report: ${progress.message}`),
    call.late_result && h("p", {}, "A result came after the end, and was dropped."),
    call.state === "running" && h("progress", { value: progress?.fraction ?? undefined }),
  );
}

function requestCards(api: Api, call: Call, signal: AbortSignal): Child[] {
  const { input_files: files, metadata } = call;
  const block = (whole: Call) => jsonBlock(whole.arguments, "arguments.json");
  const load = async () => [block(await readCall(api, call.id, "all", signal))];
  const rows = () => (files ?? []).map((file) => fileRow(api, file, signal));
  return [
    card("Arguments", call.arguments ? block(call) : folded("Show the large arguments", load)),
    files && card("Input files", folded(`Show ${count(files.length, "file")}`, rows)),
    metadata !== undefined && card("Metadata", jsonBlock(metadata)),
  ];
}

function details(call: Call): HTMLElement[] {
  const user = h("a", { href: linkTo("installs", { user_id: call.user_id }) }, call.user_id);
  const facts: [string, Child][] = [
    ["User", user],
    ["Install", call.install_id ?? "Whichever answers first"],
    ["Caller", h("bdi", {}, call.caller)],
    ["Conversation", call.conversation_id],
    ["Mode", call.mode],
    ["Attempts", `${call.attempt ?? 0}${call.idempotent ? " (idempotent)" : ""}`],
    ["Created", moment(call.created_at)],
    ["Deadline", moment(call.deadline)],
    ["Took", took(call)],
  ];
  return facts.flatMap(([name, value]) => (value ? [h("dt", {}, name), h("dd", {}, value)] : []));
}

function outputCard(api: Api, call: Call, signal: AbortSignal): Child {
  if (call.state !== "completed" || call.mode === "notify") return false;
  const isLarge = call.output === undefined;
  async function load(): Promise<Child[]> {
    const whole = isLarge ? await readCall(api, call.id, "all", signal) : call;
    return [
      outputBlock(whole),
      h("div", "row", ...(whole.attachments ?? []).map((file) => chip(file.mime_type))),
      ...(whole.files ?? []).map((file) => fileRow(api, file, signal)),
    ];
  }
  const files = call.files ? ` and ${count(call.files.length, "file")}` : "";
  // An output is private, so it is not put on a screen until someone asks.
  return card(
    "Output",
    folded(isLarge ? "Show the large output" : `Show the output${files}`, load),
  );
}

function eventIn(call: Call, entry: TimelineEntry): HTMLElement {
  const [label, tone] = EVENTS[entry.event] ?? [entry.event, "queued"];
  const offset = Date.parse(entry.at) - Date.parse(call.created_at);
  const when = entry.event === "created" ? moment(entry.at) : `+${duration(offset)}`;
  return h(
    "li",
    tone,
    h(
      "div",
      "row spread",
      h("span", "row", h("strong", {}, label), entry.code && chip(entry.code)),
      h("time", { class: "muted", datetime: entry.at }, when),
    ),
    entry.message && h("p", "muted", entry.message),
    entry.install_id && h("p", "muted", "Install ", h("span", "mono", entry.install_id)),
  );
}
