/** Entering a device's code. Nothing is approved but by a click. */

import type { Pairing } from "../../wire.js";
import { hasCode } from "../api.js";
import { fill, h, redraw } from "../dom.js";
import { messageOf, moment } from "../format.js";
import { Loader } from "../loader.js";
import { linkTo, type Visit } from "../page.js";
import { button, card, empty, field, focusHeading, heading, notice } from "../widgets.js";

const input = (attributes: Record<string, string | boolean> = {}) =>
  h("input", { required: true, autocomplete: "off", spellcheck: "false", ...attributes });

export function pairingPage(visit: Visit): HTMLElement {
  const { api, query } = visit;
  const code = input({ placeholder: "BCDF-GHJK", autocapitalize: "characters" });
  code.value = query.get("user_code") ?? "";
  const outcome = h("div", { class: "stack", "aria-live": "polite" });

  // A code that was refused or has been decided is not asked for again.
  let wanted = code.value.trim();
  let lookUps = 0;
  let refusal: unknown;

  async function read(signal: AbortSignal): Promise<Pairing | undefined> {
    if (refusal) throw refusal;
    return wanted
      ? api.get<Pairing>(`pairings/${encodeURIComponent(wanted)}`, {}, signal)
      : undefined;
  }

  function explain(error: unknown): HTMLElement {
    refusal = error;
    return h("p", { class: "problem", role: "alert" }, messageOf(error));
  }

  function lookUp(typed: string): void {
    [wanted, refusal] = [typed.trim(), undefined];
    lookUps++;
    fill(outcome);
    void loader.restart();
  }

  function conclude(words: HTMLElement): void {
    wanted = "";
    fill(outcome, h("div", "card", words));
    focusHeading();
    void loader.restart();
  }

  const decide = (verb: string, body: object) =>
    api.post<Pairing>(`pairings/${verb}`, body).catch((error) => {
      if (!hasCode(error, "not_found")) throw error;
      // The browser may have sent the request twice, and this be the second answer.
      throw Error(
        "The code has lapsed or been answered, perhaps by this click. Look at the device.",
      );
    });

  const show = (found?: Pairing) => found && redraw(outcome, lookUps, () => [request(found)]);
  const loader = new Loader(visit, { read, show, explain }, outcome);

  function request({ user_code, name, client_id, address, created_at }: Pairing): HTMLElement {
    const user = input();
    async function approve(): Promise<void> {
      const user_id = user.value.trim();
      if (!user.reportValidity()) return;
      const { install_id } = await decide("approve", { user_code, user_id });
      const link = h("a", { href: linkTo("installs", { user_id }) }, "Show their installs");
      const text = `The device is now the install ${install_id} of ${user_id}.`;
      conclude(empty("device", "Paired", text, link));
    }
    async function deny(): Promise<void> {
      await decide("deny", { user_code });
      conclude(empty("shield", "Denied", "The device was turned down."));
    }
    const facts = {
      Code: user_code,
      "Name (unverified)": name ?? "None given",
      "Program (unverified)": client_id,
      "Asked from": address,
      "Asked at": moment(created_at),
    };
    const details = Object.entries(facts).flatMap(([term, value]) => [
      h("dt", {}, term),
      h("dd", {}, h("bdi", {}, value)),
    ]);
    return card(
      "A device asks to be paired",
      h("dl", {}, ...details),
      notice(
        "Approve only a code that you see on the device itself",
        "It will get this user's tool calls, with their arguments, and can read their conversations.",
      ),
      field("User", user),
      h("div", "row end", button("Deny", deny), button("Approve", approve, "primary")),
    );
  }

  const onsubmit = (event: Event) => {
    event.preventDefault();
    lookUp(code.value);
  };
  code.oninput = () => lookUp("");
  return h(
    "div",
    "page",
    heading("Pair a device", "Enter the code that the device shows."),
    h(
      "form",
      { class: "card padded", onsubmit },
      field("Code", code),
      h("div", "row end", h("button", "button", "Find the device")),
    ),
    loader.element,
  );
}
