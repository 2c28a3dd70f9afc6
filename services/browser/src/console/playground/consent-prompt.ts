import { describeConsent } from "../../consent-text.js";
import type { ConsentRequest, Decision } from "../../sdk/index.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { button, chip } from "../widgets.js";

export function consentPrompt(
  request: ConsentRequest,
  answer: (is: Decision) => void,
): HTMLElement {
  const { message, categories, call } = request;
  const { caller, details, always } = describeConsent(call);
  const rows = details.flatMap(({ name, value }) => [
    h("dt", "mono muted", name),
    h("dd", {}, h("pre", { tabindex: 0 }, value)),
  ]);
  return h(
    "div",
    { class: "stack", role: "group", "aria-label": "Consent", tabindex: -1 },
    // Above the question, where no argument can appear.
    h("p", "muted caller", "Asked by ", h("strong", {}, h("bdi", {}, caller))),
    h("div", "row", icon("shield"), h("strong", {}, message), ...categories.map(chip)),
    rows.length ? h("dl", "consent-details", ...rows) : h("p", "muted", "No arguments."),
    always && h("p", "muted", always),
    h(
      "div",
      "row",
      button("Allow once", () => answer("allow_once"), "primary"),
      always && button("Always allow", () => answer("allow_always")),
      button("Deny", () => answer("deny")),
    ),
  );
}
