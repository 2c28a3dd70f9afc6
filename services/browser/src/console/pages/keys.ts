/** API keys. A new key's secret is only ever in the page, and goes when the person leaves it. */

import { randomId } from "../../sdk/random-id.js";
import type { Key, KeyList, KeyScope, NewKey } from "../../wire.js";
import { hasCode } from "../api.js";
import { fill, h, keyedList } from "../dom.js";
import { messageOf, moment, visible } from "../format.js";
import { Loader } from "../loader.js";
import type { Visit } from "../page.js";
import {
  button,
  card,
  chip,
  confirmed,
  copy,
  empty,
  field,
  focusHeading,
  heading,
  toast,
} from "../widgets.js";

const REFRESH_MS = 5000;
const DAY = 86_400;
const LIFETIMES = { Never: 0, "In a day": 1, "In 30 days": 30, "In 90 days": 90, "In a year": 365 };
const SCOPES: Record<KeyScope, string> = {
  call: "List tools and installs, make calls, and read and cancel its own.",
  read: "Read every call, conversation and grant, and the feed. It changes nothing.",
  turns: "Answer conversations, and call the tools of whoever wrote.",
  tokens: "Mint device tokens, and so act as a user's device. It cannot be narrowed to tools.",
  admin: "Everything. Unless it is narrowed, that includes keys and erasing users.",
};

export function keysPage(visit: Visit): HTMLElement {
  const { api } = visit;
  const [secret, list, nothing] = [h("div", "slot stack"), h("ul", "list"), h("div")];
  const showKeys = keyedList(list, (key: Key) => keyItem(key, () => remove(key)));
  const form = newKeyForm(async (request) => {
    // A browser sends a request again by itself when a connection that it had kept is cut.
    const made = await api.post<NewKey>("keys", { ...request, idempotency_key: randomId() });
    if (visit.signal.aborted) {
      const advice = "You left before its secret was shown. Delete it and make another.";
      return toast(`The key ${made.id} was made`, advice);
    }
    secret.prepend(secretCard(made));
    secret.querySelector("input")?.focus();
    await loader.refresh();
  });

  function show({ keys }: KeyList): void {
    showKeys(keys);
    const why = "The keys in the backend's environment are not listed.";
    fill(nothing, !keys.length && empty("key", "No keys yet", why));
  }

  async function remove({ id, name }: Key): Promise<void> {
    const effects = `Whatever uses the key ${id} is refused within 2 seconds. This cannot be undone.`;
    if (!(await confirmed(`Delete ${name}?`, effects, "Delete key"))) return;
    await api.fetch(`keys/${encodeURIComponent(id)}`, { method: "DELETE" }).catch((error) => {
      if (!hasCode(error, "not_found")) throw error;
    });
    secret.querySelector(`[data-key="${id}"]`)?.remove();
    toast("Key deleted");
    focusHeading();
    await loader.refresh();
  }

  const read = (signal: AbortSignal) => api.get<KeyList>("keys", {}, signal);
  const loader = new Loader(
    visit,
    { read, show, refreshMs: REFRESH_MS },
    h("div", "card", list, nothing),
  );
  return h(
    "div",
    "page keys",
    heading(
      "Keys",
      "A key for each agent, which can do only what that agent needs.",
      button("New key", () => form.querySelector("input")?.focus()),
    ),
    secret,
    h("div", "columns", loader.element, form),
  );
}

function newKeyForm(make: (request: object) => Promise<void>): HTMLFormElement {
  const name = h("input", { required: true, maxlength: 64, autocomplete: "off" });
  const globs = (placeholder: string) =>
    h("textarea", { rows: 2, placeholder, spellcheck: "false", autocapitalize: "off" });
  const [tools, users] = [globs("All tools"), globs("All users")];
  const options = Object.entries(LIFETIMES).map(([text, value]) => h("option", { value }, text));
  const days = h("select", {}, ...options);
  const choices = Object.entries(SCOPES).map(([scope, meaning]) =>
    h(
      "label",
      "scope",
      h("input", { type: "checkbox", name: "scope", value: scope, checked: scope === "call" }),
      h("span", {}, h("strong", "mono", scope), " ", h("span", "muted", meaning)),
    ),
  );
  const problem = h("p", { class: "problem", role: "alert", hidden: true });
  const submit = h("button", "button primary", "Make key");

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (submit.ariaBusy) return;
    const scopes = new FormData(form).getAll("scope");
    [problem.hidden, submit.ariaBusy] = [true, "true"];
    try {
      if (!scopes.length) throw Error("Choose at least one scope.");
      const narrowing = { tools: linesOf(tools), users: linesOf(users) };
      await make({ name: name.value.trim(), scopes, ...narrowing, ttl: +days.value * DAY || null });
      form.reset();
    } catch (error) {
      fill(problem, messageOf(error));
      problem.hidden = false;
    }
    submit.ariaBusy = null;
  }

  const form: HTMLFormElement = h(
    "form",
    { class: "card padded", onsubmit },
    h("h2", {}, "New key"),
    field("Name", name),
    h("p", "muted", "Calls and consent prompts show it. Keys with one name are one caller."),
    h("fieldset", {}, h("legend", {}, "Scopes"), ...choices),
    field("Only these tools", tools),
    field("Only these users", users),
    h(
      "p",
      "muted",
      "One to a line. In a glob such as ",
      h("code", {}, "crm.*"),
      ", * is any text.",
    ),
    field("Expires", days),
    problem,
    h("div", "row end", submit),
  );
  return form;
}

function linesOf(box: HTMLTextAreaElement): string[] | null {
  const lines = box.value.split("\n").flatMap((line) => line.trim() || []);
  return lines.length ? lines : null;
}

function secretCard({ id, name, key }: NewKey): HTMLElement {
  const shown = h("input", {
    class: "mono",
    readonly: true,
    value: key,
    "aria-label": "The new key",
  });
  shown.onfocus = () => shown.select();
  const copyKey = () => {
    shown.select();
    return copy(key);
  };
  const element = card(
    `The key for ${name}`,
    h("p", "muted", "Copy it now. Only its hash is stored, so it cannot be shown again."),
    h(
      "div",
      "secret",
      shown,
      button("Copy", copyKey, "primary"),
      button("Done", () => {
        element.remove();
        focusHeading();
      }),
    ),
  );
  element.dataset.key = id;
  return element;
}

function keyItem(key: Key, remove: () => Promise<void>): HTMLElement {
  const reach = (kind: string, globs?: string[] | null) =>
    globs
      ? h(
          "p",
          "row muted",
          `Only the ${kind}`,
          ...globs.map((glob) => h("code", {}, visible(glob))),
        )
      : undefined;
  const expiry = key.expires_at ? `Expires ${moment(key.expires_at)}` : "Does not expire";
  const deleting = button("Delete", remove, "danger small");
  deleting.ariaLabel = `Delete ${key.name}`;
  return h(
    "li",
    "key-item",
    h(
      "div",
      "row spread",
      h("div", "row", h("strong", {}, h("bdi", {}, key.name)), ...key.scopes.map(chip)),
      deleting,
    ),
    reach("tools", key.tools),
    reach("users", key.users),
    h("p", "muted", h("span", "mono", key.id), ` · Made ${moment(key.created_at)} · ${expiry}`),
  );
}
