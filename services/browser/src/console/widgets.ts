/** The parts that every page is made of. */

import { stringify } from "../sdk/json.js";
import { type Child, h } from "./dom.js";
import { messageOf, STATE_LABELS, type State } from "./format.js";
import { type IconName, icon } from "./icons.js";

const MAX_SHOWN_CHARS = 20_000;
const TOAST_MS = 6000;

export const badge = (state: State) => h("span", `badge ${state}`, STATE_LABELS[state]);

export const chip = (text: string) => h("span", "chip", text);

export const heading = (title: Child, lead: Child, ...actions: Child[]) =>
  h(
    "header",
    "heading",
    h("div", {}, h("h1", { tabindex: -1 }, title), h("p", "muted", lead)),
    h("div", "row", ...actions),
  );

export const card = (title: string, ...children: Child[]) =>
  h("section", "card padded", h("h2", {}, title), ...children);

export const empty = (name: IconName, title: string, text: string, ...more: Child[]) =>
  h("div", "empty", icon(name), h("h2", {}, title), h("p", "muted", text), ...more);

export const failed = (error: unknown) => empty("alert", "That did not load", messageOf(error));

export const notice = (title: string, ...text: Child[]) =>
  h("div", "notice", icon("alert"), h("div", {}, h("strong", {}, title), h("p", {}, ...text)));

export const field = (label: string, control: HTMLElement) =>
  h("label", "field", h("span", {}, label), control);

export function suggest(list: HTMLDataListElement, values: Iterable<string>): void {
  list.replaceChildren(...Array.from(values, (value) => h("option", { value })));
}

export function codeBlock(text: string): HTMLElement {
  const hidden = text.length - MAX_SHOWN_CHARS;
  const shown =
    hidden > 0 ? `${text.slice(0, MAX_SHOWN_CHARS)}\n… ${hidden} more characters` : text;
  return h("pre", { tabindex: 0 }, shown);
}

export const jsonBlock = (value: unknown) => codeBlock(stringify(value ?? null, 2));

export const toasts = h("div", { class: "toasts", role: "status" });

export function toast(title: string, text = ""): void {
  const shown = h("div", "toast", h("strong", {}, title), text && h("p", {}, text));
  toasts.append(shown);
  setTimeout(() => shown.remove(), TOAST_MS);
}

/** A button that ignores clicks while its work goes on, and says so if the work fails. */
export function button(label: string, work: () => unknown, style = ""): HTMLButtonElement {
  const element = h("button", { type: "button", class: `button ${style}` }, label);
  element.onclick = async () => {
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    try {
      await work();
    } catch (error) {
      toast(`${label} failed`, messageOf(error));
    }
    element.ariaBusy = null;
  };
  return element;
}

/** Switches a button off, if there is a reason, such as one from `Access.whyNot`. */
export function offIf(why: string | undefined, element: HTMLButtonElement): HTMLButtonElement {
  element.disabled = !!why;
  element.title = why ?? "";
  return element;
}

export function confirmed(title: string, text: string, verb: string): Promise<boolean> {
  const dialog: HTMLDialogElement = h(
    "dialog",
    { class: "card padded", "aria-label": title },
    h("h2", {}, title),
    h("p", "muted", text),
    h(
      "div",
      "row end",
      button("Keep it", () => dialog.close()),
      button(verb, () => dialog.close("yes"), "danger"),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
