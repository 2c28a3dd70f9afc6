/** The frame around every page: navigation, the feed's state, and routing by the URL's fragment. */

import type { Access, Route } from "./access.js";
import type { Api } from "./api.js";
import { every, fill, h, redraw } from "./dom.js";
import { Feed } from "./feed.js";
import { type IconName, icon } from "./icons.js";
import { linkTo, type Page } from "./page.js";
import { auditPage } from "./pages/audit.js";
import { callPage } from "./pages/call.js";
import { callsPage } from "./pages/calls.js";
import { chartsPage } from "./pages/charts.js";
import { deadLettersPage } from "./pages/dead-letters.js";
import { installsPage } from "./pages/installs.js";
import { keysPage } from "./pages/keys.js";
import { pairingPage } from "./pages/pairing.js";
import { playgroundPage } from "./playground/page.js";
import { switchTheme } from "./theme.js";
import { chip, empty, focusHeading, heading, notice, toasts } from "./widgets.js";

interface Section {
  path: string;
  title: string;
  icon: IconName;
  page: Page;
  /** Without this route the page has nothing to show. */
  needs?: Route;
}

const HEARTBEAT_MS = 5000;

export const brand = () =>
  h("div", "brand", h("img", { src: "console/icon.svg", alt: "" }), "toolbridge");

const iconButton = (name: IconName, label: string, onclick: () => void) =>
  h("button", { class: "button quiet", title: label, "aria-label": label, onclick }, icon(name));

const PLAYGROUND: Section = {
  path: "playground",
  title: "Playground",
  icon: "chat",
  page: playgroundPage,
};
const SECTIONS: Section[] = [
  PLAYGROUND,
  { path: "calls", title: "Calls", icon: "calls", page: callsPage, needs: "GET /v1/calls" },
  {
    path: "installs",
    title: "Installs",
    icon: "device",
    page: installsPage,
    needs: "GET /v1/installs",
  },
  {
    path: "pair",
    title: "Pair",
    icon: "link",
    page: pairingPage,
    needs: "POST /v1/pairings/approve",
  },
  { path: "keys", title: "Keys", icon: "key", page: keysPage, needs: "GET /v1/keys" },
  { path: "audit", title: "Audit", icon: "history", page: auditPage, needs: "GET /v1/audit" },
  {
    path: "dead-letters",
    title: "Dead letters",
    icon: "letter",
    page: deadLettersPage,
    needs: "GET /v1/dead-letters",
  },
  { path: "charts", title: "Charts", icon: "chart", page: chartsPage, needs: "GET /v1/activity" },
];
const ONE_CALL = { page: callPage, needs: "GET /v1/calls/{id}" } as const;

const closedPage = (title: string, why: string) =>
  h(
    "div",
    "page",
    heading(title, ""),
    h("div", "card", empty("lock", "This key cannot open this page", why)),
  );

/** Says so on every page if the key cannot do everything. */
function keyMark(access: Access): HTMLElement | false {
  const { name, scopes, users, tools } = access.caller;
  if (access.has("admin") && !users && !tools) return false;
  const isReadOnly = scopes.every((scope) => scope === "read");
  return h(
    "div",
    "row key-mark",
    icon("lock"),
    h("strong", {}, isReadOnly ? "Read-only key" : "Limited key"),
    h("bdi", {}, name),
    ...scopes.map(chip),
    users && chip(`users: ${users.join(", ")}`),
    tools && chip(`tools: ${tools.join(", ")}`),
    h("span", "muted", "What it cannot do is switched off."),
  );
}

/** Follows the feed, and returns its indicator and the warning for a backend that is silent. */
function watchBackend(api: Api, access: Access, feed: Feed) {
  const noFeed = access.whyNot("GET /v1/feed");
  const live = h("span", { class: "presence", role: "status", title: noFeed });
  const warning = h("div", { class: "slot silence", role: "alert" });
  let isSilent = false;
  const show = (withoutFeed = "Reconnecting") => {
    const word = feed.isLive ? "Live" : noFeed ? "Not live" : withoutFeed;
    live.classList.toggle("on", feed.isLive && !isSilent);
    redraw(live, [word, isSilent], () => [isSilent ? "No answer" : word]);
    const text = "What you see may be out of date. The console keeps trying.";
    redraw(warning, isSilent, () => [isSilent && notice("The backend doesn't answer", text)]);
  };
  feed.on("live", () => show());
  api.on("silence", (error) => {
    isSilent = !!error;
    show();
  });
  show("Connecting");
  // With no feed to fall silent, something else has to ask. A failure shows as `silence`.
  const ask = () => document.hidden || api.get("caller").catch(() => {});
  if (noFeed) every(HEARTBEAT_MS, ask, new AbortController().signal);
  else feed.followWhileVisible(api);
  return { live, warning };
}

export function showConsole(api: Api, access: Access, signOut: () => void): void {
  const feed = new Feed();
  const { live, warning } = watchBackend(api, access, feed);
  const links = SECTIONS.map((section) => {
    const why = section.needs && access.whyNot(section.needs);
    const link = { href: linkTo(section.path), class: why && "closed", title: why };
    return h("a", link, icon(why ? "lock" : section.icon), section.title);
  });
  const main = h("main");
  const sidebar = h(
    "aside",
    "sidebar",
    brand(),
    h("nav", { "aria-label": "Sections" }, ...links),
    h(
      "div",
      "row sidebar-end",
      live,
      iconButton("theme", "Switch between light and dark", switchTheme),
      iconButton("leave", "Sign out", signOut),
    ),
  );
  fill(
    document.body,
    h("div", "shell", sidebar, h("div", "content", warning, keyMark(access), main)),
    toasts,
  );

  let visit = new AbortController();
  const route = () => {
    visit.abort();
    visit = new AbortController();
    const [path, search] = location.hash.slice("#/".length).split("?");
    const query = new URLSearchParams(search);
    const section = SECTIONS.find((each) => each.path === path) ?? PLAYGROUND;
    links.forEach((link, index) => {
      link.ariaCurrent = SECTIONS[index] === section ? "page" : null;
    });
    document.title = `${section.title} · toolbridge`;
    const { signal } = visit;
    const { page, needs } = path === "calls" && query.has("id") ? ONE_CALL : section;
    const why = needs && access.whyNot(needs);
    fill(main, why ? closedPage(section.title, why) : page({ api, access, feed, query, signal }));
  };
  addEventListener("hashchange", () => {
    route();
    scrollTo(0, 0);
    focusHeading();
  });
  history.scrollRestoration = "manual"; // a page that has a place to go back to does so itself
  route();
}
