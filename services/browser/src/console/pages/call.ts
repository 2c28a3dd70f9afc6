import type { Call, Timeline, TimelineEntry } from "../../wire.js";
import { type Api, ApiError, callPath } from "../api.js";
import { arrange, type Child, coalesced, every, fill, h } from "../dom.js";
import { count, duration, moment, STATE_LABELS, took } from "../format.js";
import { icon } from "../icons.js";
import { linkTo, type Visit } from "../page.js";
import { badge, button, card, chip, empty, failed, heading, jsonBlock } from "../widgets.js";
import { chunksCard } from "./call-chunks.js";
import { listFiles } from "./call-files.js";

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

export function callPage({ api, feed, query, signal }: Visit): HTMLElement {
  const id = query.get("id") ?? "";
  const title = h("span", "mono", "Call");
  const state = h("span", "row");
  const content = h("div", "stack");
  const cancel = button(
    "Cancel call",
    () => api.post(`${callPath(id)}/cancel`).then(load),
    "danger",
  );
  cancel.hidden = true;
  let revision = 0;
  let shown = "";
  let chunks: HTMLElement | undefined;
  let inputs: HTMLElement[] | undefined;

  async function load(): Promise<void> {
    try {
      const call = await api.get<Call>(callPath(id));
      const { timeline } = await api.get<Timeline>(`${callPath(id)}/timeline`);
      const current = `${call.revision} ${timeline.length}`;
      if (call.revision < revision || current === shown) return;
      shown = current;
      revision = call.revision;
      cancel.hidden = !!call.finished_at;
      fill(title, call.tool);
      fill(state, badge(call.state));
      chunks ??= chunksCard(api, call, signal);
      inputs ??= inputsCard(api, call, signal);
      const rest = columns(api, call, timeline, inputs, signal);
      arrange(content, [standing(call, timeline), chunks, rest]);
    } catch (error) {
      shown = "";
      const isGone = error instanceof ApiError && error.code === "unknown_call";
      fill(content, isGone ? empty("calls", "No such call", error.message) : failed(error));
    }
  }

  const loadSoon = coalesced(load, signal);
  feed.listen("call", (call) => call.id === id && loadSoon(), signal);
  feed.listen("reset", loadSoon, signal);
  // A refused attempt changes nothing, so the feed does not tell of it.
  every(REFRESH_MS, () => cancel.hidden || load(), signal);
  void load();
  return h(
    "div",
    "page",
    h("a", { class: "back", href: linkTo("calls") }, icon("back"), "All calls"),
    heading(h("span", "row", title, state), h("span", "mono", id), cancel),
    content,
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

function inputsCard(api: Api, { input_files }: Call, signal: AbortSignal): HTMLElement[] {
  if (!input_files) return [];
  const details = h("details", {}, h("summary", {}, `Show ${count(input_files.length, "file")}`));
  return [card("Input files", listFiles(details, api, input_files, signal))];
}

function columns(
  api: Api,
  call: Call,
  timeline: TimelineEntry[],
  inputs: HTMLElement[],
  signal: AbortSignal,
): HTMLElement {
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
  const details = facts.flatMap(([name, value]) =>
    value ? [h("dt", {}, name), h("dd", {}, value)] : [],
  );
  const files = (call.attachments ?? []).map((file) => chip(file.mime_type));
  // An output is private, so it is not put on a screen until someone asks.
  const output = h(
    "details",
    {},
    h("summary", {}, "Show the output", call.files && ` and ${count(call.files.length, "file")}`),
    jsonBlock(call.output),
    h("div", "row", ...files),
  );
  listFiles(output, api, call.files ?? [], signal);
  return h(
    "div",
    "columns",
    h(
      "div",
      "stack",
      card("Timeline", h("ol", "timeline", ...timeline.map((entry) => eventIn(call, entry)))),
      card("Arguments", jsonBlock(call.arguments)),
      ...inputs,
      call.metadata !== undefined && card("Metadata", jsonBlock(call.metadata)),
      call.state === "completed" && call.mode !== "notify" && card("Output", output),
    ),
    card("Details", h("dl", {}, ...details)),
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
