/** The frame around every page: navigation, the feed's state, and routing by the URL's fragment. */

import type { Access } from "./access.js";
import { Activity } from "./activity.js";
import type { Api } from "./api.js";
import { fill, h } from "./dom.js";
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
import { toasts } from "./widgets.js";

interface Section {
  path: string;
  title: string;
  icon: IconName;
  page: Page;
}

export const brand = () =>
  h("div", "brand", h("img", { src: "console/icon.svg", alt: "" }), "toolbridge");

const iconButton = (name: IconName, label: string, onclick: () => void) =>
  h("button", { class: "button quiet", title: label, "aria-label": label, onclick }, icon(name));

export function showConsole(api: Api, access: Access, signOut: () => void): void {
  const feed = new Feed();
  const activity = new Activity(api, feed);
  const playground: Section = {
    path: "playground",
    title: "Playground",
    icon: "chat",
    page: playgroundPage,
  };
  const sections: Section[] = [
    playground,
    {
      path: "calls",
      title: "Calls",
      icon: "calls",
      page: (visit) => (visit.query.has("id") ? callPage : callsPage)(visit),
    },
    { path: "installs", title: "Installs", icon: "device", page: installsPage },
    { path: "pair", title: "Pair", icon: "link", page: pairingPage },
    { path: "keys", title: "Keys", icon: "key", page: keysPage },
    { path: "audit", title: "Audit", icon: "history", page: auditPage },
    { path: "dead-letters", title: "Dead letters", icon: "letter", page: deadLettersPage },
    {
      path: "charts",
      title: "Charts",
      icon: "chart",
      page: (visit) => chartsPage(visit, activity),
    },
  ];

  const links = sections.map((section) =>
    h("a", { href: linkTo(section.path) }, icon(section.icon), section.title),
  );
  const live = h("span", { class: "presence", role: "status" }, "Connecting");
  feed.on("live", (isLive) => {
    live.classList.toggle("on", isLive);
    fill(live, isLive ? "Live" : "Reconnecting");
  });
  feed.on("forbidden", () => {
    live.title = "This key lacks the scope “read”. Reload a page to see what is new.";
    fill(live, "Not live");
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
  fill(document.body, h("div", "shell", sidebar, main), toasts);

  let visit = new AbortController();
  const route = () => {
    visit.abort();
    visit = new AbortController();
    const [path, query] = location.hash.slice("#/".length).split("?");
    const section = sections.find((each) => each.path === path) ?? playground;
    links.forEach((link, index) => {
      link.ariaCurrent = sections[index] === section ? "page" : null;
    });
    document.title = `${section.title} · toolbridge`;
    const { signal } = visit;
    fill(main, section.page({ api, access, feed, query: new URLSearchParams(query), signal }));
  };
  addEventListener("hashchange", () => {
    route();
    scrollTo(0, 0);
    main.querySelector("h1")?.focus({ preventScroll: true });
  });
  route();
  feed.followWhileVisible(api);
}
