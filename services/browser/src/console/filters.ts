/** A page's search fields, whose values are kept in its address. */

import { coalesced, h } from "./dom.js";
import { linkTo, type Visit } from "./page.js";
import { field } from "./widgets.js";

type Control = HTMLInputElement | HTMLSelectElement;

export const searchBox = (placeholder: string, list?: string) =>
  h("input", { type: "search", placeholder, list, autocapitalize: "off", spellcheck: "false" });

export const choice = (any: string, labels: Record<string, string>) =>
  h(
    "select",
    {},
    ...Object.entries({ "": any, ...labels }).map(([value, text]) => h("option", { value }, text)),
  );

/** `values` are trimmed, and change just before `onChange` is called. */
export function filterBar<Name extends string>(
  { query, signal }: Visit,
  page: string,
  fields: Record<Name, [label: string, control: Control]>,
  onChange: () => unknown,
): { element: HTMLElement; values: Record<Name, string> } {
  const all = Object.entries<[string, Control]>(fields);
  for (const [name, [, control]] of all) control.value = query.get(name) ?? "";
  const typed = () => Object.fromEntries(all.map(([name, [, { value }]]) => [name, value.trim()]));
  const values = typed();
  const oninput = coalesced(() => {
    if (linkTo(page, typed()) === linkTo(page, values)) return;
    history.replaceState(null, "", linkTo(page, Object.assign(values, typed())));
    onChange();
  }, signal);
  const element = h(
    "div",
    { class: "filters many", role: "search", oninput },
    ...all.map(([, [label, control]]) => field(label, control)),
  );
  return { element, values: values as Record<Name, string> };
}
