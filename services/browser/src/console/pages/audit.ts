import type { AuditPage, AuditRecord } from "../../wire.js";
import { hasCode } from "../api.js";
import { fill, h, keyedList } from "../dom.js";
import { choice, filterBar, searchBox, whyNoTime } from "../filters.js";
import { moment, visible } from "../format.js";
import { Loader } from "../loader.js";
import type { Visit } from "../page.js";
import { parseAsSent } from "../payloads.js";
import { badge, button, empty, heading, jsonBlock } from "../widgets.js";

const TYPES: Record<AuditRecord["type"], string> = {
  call: "Call",
  consent: "Consent",
  revocation: "Revocation",
  pairing: "Pairing",
  key: "Key",
};
/** Each decision's label, and the state whose colour it takes. */
const DECISIONS: Record<string, [string, string]> = {
  allow_once: ["Allowed once", "completed"],
  allow_always: ["Allowed always", "completed"],
  deny: ["Denied", "denied"],
  revoked: ["Revoked", "cancelled"],
  signed_out: ["Signed out", "cancelled"],
  token_reused: ["Token reused", "failed"],
  approved: ["Approved", "completed"],
  denied: ["Denied", "denied"],
  created: ["Created", "completed"],
  deleted: ["Deleted", "cancelled"],
};

function outcome({ state, decision }: AuditRecord): HTMLElement {
  const [label, tone] = DECISIONS[decision ?? ""] ?? [decision, "cancelled"];
  return state ? badge(state) : h("span", `badge ${tone}`, label);
}

function item(record: AuditRecord): HTMLElement {
  const named = record.type === "key" && (record.metadata as { name?: string })?.name;
  const subject = record.tool ?? (named || record.install_id) ?? "";
  const fact = (label: string, value?: string | null) =>
    h("span", "fact", value && h("span", "muted", `${label} `), value && visible(value));
  const summary = h(
    "summary",
    {},
    h(
      "span",
      "what",
      h("span", "muted", `${TYPES[record.type]} `),
      h("code", {}, visible(subject)),
    ),
    h("span", "outcome", outcome(record)),
    fact("User", record.user_id),
    fact("Caller", record.caller),
    h("time", { class: "muted", datetime: record.at }, moment(record.at)),
  );
  return h("li", "record", h("details", {}, summary, jsonBlock(record)));
}

/** The start of a day in the person's own time zone. */
function startOf(day: string, daysLater = 0): string | undefined {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + daysLater);
  return date.getFullYear() < 9999 ? date.toISOString() : undefined;
}

export function auditPage(visit: Visit): HTMLElement {
  let pageCount = 1;
  const { element: filters, values } = filterBar(
    visit,
    "audit",
    {
      user_id: ["User", searchBox("Any user")],
      type: ["Type", choice("Any type", TYPES)],
      tool: ["Tool", searchBox("Any tool")],
      caller: ["Caller", searchBox("Any key")],
      from: ["From", h("input", { type: "date" })],
      to: ["To", h("input", { type: "date" })],
    },
    () => {
      pageCount = 1;
      return loader.restart();
    },
  );
  const [list, nothing, loadedAt] = [h("ul", "list"), h("div"), h("span")];
  const showRecords = keyedList(list, item);
  const more = button("Show older records", () => {
    pageCount++;
    return loader.refresh();
  });

  async function read(signal: AbortSignal): Promise<AuditPage[]> {
    if (whyNoTime(values)) return []; // the backend would refuse it, in its parameters' names
    const { from, to, ...exact } = values;
    const query = { ...exact, since: startOf(from), until: startOf(to, 1) };
    return visit.api.pages("audit", query, pageCount, signal, parseAsSent);
  }

  function show(pages: AuditPage[]): void {
    showRecords(pages.flatMap((page) => page.records));
    more.hidden = !pages.at(-1)?.cursor;
    filters.hidden = false;
    const [title, why] = Object.values(values).some(Boolean)
      ? ["No records match", whyNoTime(values) ?? "A user, tool or caller must match exactly."]
      : ["No records yet", "A call shows here a second after it ends."];
    fill(nothing, !list.children.length && empty("history", title, why));
    fill(loadedAt, `, as of ${moment(Date.now())}`);
  }

  function explain(error: unknown): HTMLElement | false {
    filters.hidden = hasCode(error, "not_configured");
    const fix = "Start it with --audit-url sqlite:///FILE or postgresql://HOST/DATABASE.";
    return (
      !!filters.hidden &&
      h("div", "card", empty("history", "This backend keeps no audit trail", fix))
    );
  }

  const loader = new Loader(
    visit,
    { read, show, explain },
    h("div", "card", list, nothing),
    h("div", "row center", more),
  );
  const lead = h("span", {}, "Who did what, newest first", loadedAt, ".");
  const refresh = button("Refresh", () => loader.refresh());
  return h("div", "page", heading("Audit", lead, refresh), filters, loader.element);
}
