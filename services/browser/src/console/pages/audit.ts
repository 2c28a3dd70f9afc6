import type { AuditPage, AuditRecord } from "../../wire.js";
import { ApiError, isForbidden } from "../api.js";
import { coalesced, fill, h } from "../dom.js";
import { moment, visible } from "../format.js";
import { linkTo, type Visit } from "../page.js";
import { badge, button, empty, failed, field, heading, jsonBlock } from "../widgets.js";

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

function problem(error: unknown): HTMLElement {
  if (isForbidden(error)) {
    return empty("lock", "This key cannot read the trail", "It needs “admin”, without globs.");
  }
  if (error instanceof ApiError && error.code === "not_configured") {
    const fix = "Start it with --audit-url sqlite:///FILE or postgresql://HOST/DATABASE.";
    return empty("history", "This backend keeps no audit trail", fix);
  }
  return failed(error);
}

export function auditPage({ api, query, signal }: Visit): HTMLElement {
  const types = Object.entries(TYPES).map(([value, text]) => h("option", { value }, text));
  const inputs = {
    user_id: h("input", { type: "search", placeholder: "Any user" }),
    tool: h("input", { type: "search", placeholder: "Any tool" }),
    caller: h("input", { type: "search", placeholder: "Any key" }),
    type: h("select", {}, h("option", { value: "" }, "Any type"), ...types),
    from: h("input", { type: "date" }),
    to: h("input", { type: "date" }),
  };
  for (const [name, input] of Object.entries(inputs)) input.value = query.get(name) ?? "";
  const filters = h(
    "div",
    { class: "filters audit", role: "search", oninput: coalesced(search, signal) },
    field("User", inputs.user_id),
    field("Tool", inputs.tool),
    field("Caller", inputs.caller),
    field("Type", inputs.type),
    field("From", inputs.from),
    field("To", inputs.to),
  );
  const list = h("ul", "list");
  const nothing = h("div");
  const more = button("Show older records", () => load(wanted));
  let wanted: Record<string, string | undefined> = {};
  let cursor: AuditPage["cursor"] = null;

  async function load(asked: typeof wanted): Promise<void> {
    const page = await api.get<AuditPage>("audit", { ...asked, cursor });
    if (asked !== wanted) return;
    if (!cursor) fill(list);
    list.append(...page.records.map(item));
    cursor = page.cursor;
    more.hidden = !cursor;
    const [title, why] = Object.values(asked).some(Boolean)
      ? ["No records match", "A user, tool or caller must match exactly."]
      : ["No records yet", "A call shows here a second after it ends."];
    fill(nothing, !list.children.length && empty("history", title, why));
  }

  async function search(): Promise<void> {
    const typed = Object.entries(inputs).map(([name, input]) => [name, input.value]);
    const given: Record<string, string> = Object.fromEntries(typed);
    history.replaceState(null, "", linkTo("audit", given));
    const { from = "", to = "", ...exact } = given;
    const asked = { ...exact, since: startOf(from), until: startOf(to, 1) };
    [wanted, cursor, more.hidden] = [asked, null, true];
    try {
      await load(asked);
    } catch (error) {
      if (asked !== wanted) return;
      fill(list);
      fill(nothing, problem(error));
      filters.hidden =
        isForbidden(error) || (error instanceof ApiError && error.code === "not_configured");
    }
  }

  void search();
  return h(
    "div",
    "page",
    heading("Audit", "Who did what, newest first.", button("Refresh", search)),
    filters,
    h("div", "card", list, nothing),
    h("div", "row center", more),
  );
}
