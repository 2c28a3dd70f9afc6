import type * as wire from "../../wire.js";
import { every, fill, h } from "../dom.js";
import { count, moment, visible } from "../format.js";
import { icon } from "../icons.js";
import { Loader } from "../loader.js";
import { linkTo, type Visit } from "../page.js";
import { button, chip, confirmed, empty, field, heading, offIf, toast } from "../widgets.js";

// Connections and grants are not in the feed.
const REFRESH_MS = 3000;
const SUGGESTED_USERS = 8;
const PAGE_SIZE = 20;

export function installsPage(visit: Visit): HTMLElement {
  const { api, access, feed, query, signal } = visit;
  const noGrants = access.whyNot("GET /v1/grants");
  const userId = query.get("user_id") ?? "";
  const input = h("input", { type: "search", value: userId, placeholder: "A user id" });
  const [installId, cursor] = [query.get("install_id") ?? "", query.get("cursor")];
  const which = h("input", { type: "search", value: installId, placeholder: "Any install" });
  const recent = h("div", "row");
  const list = h("div", "stack");
  let shown = "";

  function suggestUsers(): void {
    if (recent.childElementCount) return;
    const links = [...feed.users]
      .slice(-SUGGESTED_USERS)
      .reverse()
      .map((user_id) => h("a", { class: "pill", href: linkTo("installs", { user_id }) }, user_id));
    if (links.length) fill(recent, h("span", "muted", "In recent calls"), ...links);
  }

  /** Undefined if nothing has changed: drawing only on a change leaves the focus alone. */
  async function read(signal: AbortSignal) {
    const whose = { user_id: userId, install_id: installId };
    const [{ installs, cursor: next }, all] = await Promise.all([
      api.get<wire.InstallList>("installs", { ...whose, cursor, limit: PAGE_SIZE }, signal),
      noGrants ? undefined : api.get<wire.GrantList>("grants", whose, signal),
    ]);
    const ids = new Set(installs.map((each) => each.install_id));
    const grants = (all?.grants ?? []).filter((grant) => ids.has(grant.install_id));
    const steady = installs.map((each) => ({ ...each, last_seen: each.online || each.last_seen }));
    const sketch = JSON.stringify([steady, grants, next]);
    if (sketch === shown) return undefined;
    const cards = await Promise.all(installs.map((install) => installCard(install, grants)));
    return { sketch, cards, next };
  }

  function show(changed: Awaited<ReturnType<typeof read>>): void {
    if (!changed) return;
    const { cards, next } = changed;
    shown = changed.sketch;
    const none = "An install shows here once a device has connected as this user.";
    fill(
      list,
      noGrants && h("p", "muted", "Grants are left out, because this key may not read them."),
      ...cards,
      !cards.length && !next && h("div", "card", empty("device", "No installs", none)),
      (cursor || next) && pageLinks(next),
    );
  }

  function showChoice({ calls }: wire.CallPage): void {
    for (const call of calls.reverse()) feed.remember(call);
    suggestUsers();
    const why = "Installs belong to a user. Enter an id, or pick one from the recent calls.";
    fill(list, h("div", "card", empty("device", "Choose a user", why)));
  }

  function pageLinks(next: wire.InstallList["cursor"]): HTMLElement {
    const link = (label: string, cursor?: string) =>
      h("a", { class: "button", href: linkTo("installs", { user_id: userId, cursor }) }, label);
    return h("div", "row center", cursor && link("First page"), next && link("Next page", next));
  }

  async function installCard(install: wire.Install, grants: wire.Grant[]): Promise<HTMLElement> {
    const { user_id, install_id, name, online } = install;
    const { tools } = await api.get<wire.ToolList>("tools", { user_id, install_id });
    const revoke = async () => {
      const effects = "Its open calls are cancelled, and its grants and tokens stop working.";
      if (!(await confirmed(`Revoke ${install_id}?`, effects, "Revoke install"))) return;
      const done = await api.post<wire.Revocation>("installs/revoke", { user_id, install_id });
      toast("Install revoked", `${count(done.cancelled, "open call")} cancelled.`);
      await loader.refresh();
    };
    const own = grants.filter((grant) => grant.install_id === install_id);
    const presence = online ? "Online" : `Last seen ${moment(install.last_seen)}`;
    return h(
      "section",
      "card",
      h(
        "header",
        "row spread card-head",
        h(
          "div",
          "row",
          icon("device"),
          h("h2", "mono", install_id),
          name &&
            h(
              "bdi",
              { title: "The device gave this name. It is not verified." },
              `“${visible(name)}”`,
            ),
          h("span", online ? "presence on" : "presence", presence),
        ),
        offIf(access.whyNot("POST /v1/installs/revoke"), button("Revoke", revoke, "danger")),
      ),
      h(
        "ul",
        "list",
        ...tools.map(toolItem),
        !tools.length && h("li", "muted", "It has no tool that the backend accepts."),
        ...[...new Set(own.map(({ tool }) => tool))].map((tool) =>
          grantsItem(
            install,
            tool,
            own.filter((grant) => grant.tool === tool),
          ),
        ),
      ),
    );
  }

  /** A tool's grants are withdrawn together. */
  function grantsItem({ user_id, install_id }: wire.Install, tool: string, grants: wire.Grant[]) {
    const withdraw = () =>
      api.post("grants/withdraw", { user_id, install_id, tool }).then(() => loader.refresh());
    return h(
      "li",
      "row spread grant",
      h(
        "div",
        {},
        h("div", "row", icon("shield"), h("strong", {}, "Always allowed"), chip(tool)),
        ...grants.map(grantLine),
      ),
      offIf(
        access.whyNot("POST /v1/grants/withdraw"),
        button(grants.length > 1 ? `Withdraw all ${grants.length}` : "Withdraw", withdraw),
      ),
    );
  }

  suggestUsers();
  every(500, suggestUsers, signal);
  const readRecent = (signal: AbortSignal) => api.get<wire.CallPage>("calls", {}, signal);
  const loader = userId
    ? new Loader(visit, { read, show, refreshMs: REFRESH_MS }, list)
    : new Loader(visit, { read: readRecent, show: showChoice }, list);

  const onsubmit = (event: Event) => {
    event.preventDefault();
    location.hash = linkTo("installs", {
      user_id: input.value.trim(),
      install_id: which.value.trim(),
    });
  };
  return h(
    "div",
    "page",
    heading("Installs", "A user's devices, the tools they offer, and what they always allow."),
    h(
      "form",
      { class: "filters", onsubmit },
      field("User", input),
      field("Install", which),
      h("button", "button", "Show installs"),
    ),
    recent,
    loader.element,
  );
}

function grantLine(grant: wire.Grant): HTMLElement {
  const { consent, scope, arguments_preview, granted_at, expires_at, caller } = grant;
  const only = arguments_preview ? h("code", {}, arguments_preview) : "no arguments";
  return h(
    "p",
    "muted",
    `“${consent.message}” `,
    ...(scope === "arguments" ? ["Only with ", only] : ["With any arguments"]),
    ", when ",
    h("strong", {}, h("bdi", {}, caller)),
    ` asks. Granted ${moment(granted_at)}. `,
    expires_at ? `Expires ${moment(expires_at)}.` : "Does not expire.",
  );
}

function toolItem(tool: wire.Tool): HTMLElement {
  const traits = [
    tool.mode !== "blocking" && tool.mode,
    tool.idempotent && "idempotent",
    tool.consent && "asks consent",
  ];
  return h(
    "li",
    {},
    h("div", "row", h("strong", "mono", tool.name), ...traits.map((text) => text && chip(text))),
    tool.description && h("p", "muted", tool.description),
  );
}
