/** The parts that every page is made of. */

import { stringify } from "../sdk/json.js";
import { type Child, fill, h } from "./dom.js";
import { messageOf, STATE_LABELS, type State, visible } from "./format.js";
import { type IconName, icon } from "./icons.js";

const MAX_SHOWN_CHARS = 20_000;
const TOAST_MS = 6000;
const DOWNLOAD_START_MS = 60_000;

export const badge = (state: State) => h("span", `badge ${state}`, STATE_LABELS[state]);

export const chip = (text: string) => h("span", "chip", text);

export const heading = (title: Child, lead: Child, ...actions: Child[]) =>
  h(
    "header",
    "heading",
    h("div", {}, h("h1", { tabindex: -1 }, title), h("p", "muted", lead)),
    h("div", "row", ...actions),
  );

/** Gives the keyboard a place in the page when the control that had the focus has gone. */
export const focusHeading = () => document.querySelector("h1")?.focus({ preventScroll: true });

export const card = (title: string, ...children: Child[]) =>
  h("section", "card padded", h("h2", {}, title), ...children);

export const empty = (name: IconName, title: string, text: string, ...more: Child[]) =>
  h("div", "empty", icon(name), h("h2", {}, title), h("p", "muted", text), ...more);

export const notice = (title: string, ...text: Child[]) =>
  h("div", "notice", icon("alert"), h("div", {}, h("strong", {}, title), h("p", {}, ...text)));

export const field = (label: string, control: HTMLElement) =>
  h("label", "field", h("span", {}, label), control);

export function suggest(list: HTMLDataListElement, values: Iterable<string>): void {
  list.replaceChildren(...Array.from(values, (value) => h("option", { value })));
}

export async function copy(text: string): Promise<void> {
  // A page that is served over plain HTTP has no clipboard.
  if (!navigator.clipboard) throw Error("Over plain HTTP, select the text and copy it yourself.");
  await navigator.clipboard.writeText(text);
  toast("Copied");
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

/** Buttons that give the whole of a text, of which the page may show only a part. */
export function copyAndDownload(fileName: string, whole: () => string | Promise<string>) {
  const buttons = [
    button("Copy", async () => copy(await whole()), "small"),
    button("Download", async () => download(fileName, await whole()), "small"),
  ];
  for (const each of buttons) each.ariaLabel = `${each.textContent} ${fileName}`;
  return h("div", "row end", ...buttons);
}

/** It can be copied and downloaded if it has a `fileName`, or is too long to show whole. */
export function codeBlock(text: string, fileName?: string): HTMLElement {
  const block = h("pre", { tabindex: 0 }, visible(text.slice(0, MAX_SHOWN_CHARS)));
  const hidden = text.length - MAX_SHOWN_CHARS;
  if (hidden <= 0 && !fileName) return block;
  const cut = hidden > 0 && `${hidden.toLocaleString()} more characters are not shown.`;
  const buttons = copyAndDownload(fileName ?? "text.txt", () => text);
  return h("div", "code", block, h("div", "row spread", h("span", "muted", cut), buttons));
}

export const jsonBlock = (value: unknown, fileName?: string) =>
  codeBlock(stringify(value ?? null, 2), fileName);

/** What it holds is loaded once, when it is first opened. */
export function folded(summary: string, load: () => Child[] | Promise<Child[]>): HTMLElement {
  const body = h("div");
  async function show(): Promise<void> {
    fill(body, h("p", "muted loading", "Loading…"));
    try {
      fill(body, ...(await load()));
    } catch (error) {
      const why = h("span", "problem", messageOf(error));
      fill(body, h("div", "row", why, button("Try again", show, "small")));
    }
  }
  const details = h("details", {}, h("summary", {}, summary), body);
  details.addEventListener("toggle", show, { once: true });
  return details;
}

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

export function confirmed(
  title: string,
  text: string,
  verb: string,
  refusal = "Keep it",
): Promise<boolean> {
  const dialog: HTMLDialogElement = h(
    "dialog",
    { class: "card padded", "aria-label": title },
    h("h2", {}, title),
    h("p", "muted", text),
    h(
      "div",
      "row end",
      button(refusal, () => dialog.close()),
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
