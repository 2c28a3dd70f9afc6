/** A page's search fields, whose values are kept in its address. */

import { coalesced, h, redraw } from "./dom.js";
import { linkTo, type Visit } from "./page.js";
import { button, field } from "./widgets.js";

type Control = HTMLInputElement | HTMLSelectElement;

const SHOWN_WHEN_FOLDED = 2;

export const searchBox = (placeholder: string, list?: string) =>
  h("input", { type: "search", placeholder, list, autocapitalize: "off", spellcheck: "false" });

export const choice = (any: string, labels: Record<string, string>) =>
  h(
    "select",
    {},
    ...Object.entries({ "": any, ...labels }).map(([value, text]) => h("option", { value }, text)),
  );

/** The words for an empty list whose times can match nothing. */
export const whyNoTime = ({ from, to }: Record<"from" | "to", string>) =>
  Date.parse(from) > Date.parse(to) ? "From is later than To." : undefined;

/**
 * `values` are trimmed, and change just before `onChange` is called. A narrow screen shows only the
 * first fields, until the rest are asked for.
 */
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
  const apply = coalesced(() => {
    showStatus();
    if (linkTo(page, typed()) === linkTo(page, values)) return;
    history.replaceState(null, "", linkTo(page, Object.assign(values, typed())));
    onChange();
  }, signal);

  function showStatus(): void {
    const incomplete = all.flatMap(([, [label, control]]) => {
      control.ariaInvalid = String(control.validity.badInput);
      const needed = control.type === "date" ? "a whole date" : "a whole date and a time";
      return control.validity.badInput ? `${label} is not applied until it has ${needed}.` : [];
    });
    redraw(problem, incomplete, () => [incomplete.join(" ")]);
    const active = all.slice(SHOWN_WHEN_FOLDED).filter(([name]) => typed()[name]).length;
    redraw(more, active, () => [active ? `More (${active})` : "More"]);
    more.classList.toggle("primary", active > 0);
  }

  const problem = h("p", { class: "problem", role: "status" });
  const more = button(
    "More",
    () => {
      more.ariaExpanded = String(more.ariaExpanded !== "true");
    },
    "more",
  );
  more.ariaExpanded = "false";
  const boxes = all.map(([, [label, control]]) => field(label, control));
  const element = h(
    "div",
    // A date that is half typed has no value, and so fires no `input`.
    { class: "filters many", role: "search", oninput: apply, onkeyup: apply, onfocusout: apply },
    ...boxes.slice(0, SHOWN_WHEN_FOLDED),
    more,
    ...boxes.slice(SHOWN_WHEN_FOLDED),
    problem,
  );
  showStatus();
  return { element, values: values as Record<Name, string> };
}
