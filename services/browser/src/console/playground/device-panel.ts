/** The card that shows this tab as a device: its tools, and what the person has always allowed. */

import type { Device, Grant, Status } from "../../sdk/index.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { linkTo } from "../page.js";
import { button, chip, offIf } from "../widgets.js";
import { EXAMPLES, USER_ID } from "./tools.js";

const STATUS_LABELS: Record<Status, string> = {
  connecting: "Connecting",
  online: "Online",
  closed: "Not connected",
  signed_out: "Revoked",
};

export class DevicePanel {
  readonly element: HTMLElement;
  readonly #device: Device;
  readonly #grantsByTool = new Map<string, HTMLElement>();
  #shownGrants = "";

  constructor(device: Device, run: (tool: string, input: object) => unknown, whyNotRun?: string) {
    this.#device = device;
    const presence = h("span", { class: "presence", role: "status" });
    const install = h("a", { class: "mono", href: linkTo("installs", { user_id: USER_ID }) });
    device.on("status", (status) => {
      presence.classList.toggle("on", status === "online");
      fill(presence, STATUS_LABELS[status]);
      fill(install, device.installId?.slice(0, 8));
    });
    const tools = EXAMPLES.map(({ tool: { name, consent, description }, input }) => {
      const runButton = button("Run", () => run(name, input), "small");
      runButton.ariaLabel = `Run ${name}`;
      const title = h("span", "row", h("strong", "mono", name), consent && chip("consent"));
      const grants = h("div", "row spread granted");
      this.#grantsByTool.set(name, grants);
      const head = h("div", "row spread", title, offIf(whyNotRun, runButton));
      return h("li", {}, head, h("p", "muted", description), grants);
    });
    // With an opener, the new tab gets a copy of this one's sessionStorage, and so is signed in.
    const anotherTab = { href: linkTo("playground"), target: "_blank", rel: "opener" };
    this.element = h(
      "section",
      "card",
      h(
        "header",
        "card-head",
        h("div", "row spread", h("h2", {}, "This device"), presence),
        h("p", "muted", "User ", h("span", "mono", USER_ID), " · Install ", install),
      ),
      h(
        "ul",
        "list",
        ...tools,
        whyNotRun && h("li", "muted", whyNotRun),
        h(
          "li",
          "muted",
          h("a", anotherTab, "Open another tab"),
          ". Each call still runs once, in the tab you used last.",
        ),
      ),
    );
  }

  async refresh(): Promise<void> {
    const grants = await this.#device.grants();
    if (JSON.stringify(grants) === this.#shownGrants) return;
    this.#shownGrants = JSON.stringify(grants);
    for (const [tool, slot] of this.#grantsByTool) {
      const own = grants.filter((grant) => grant.tool === tool);
      const withdraw = () => this.#device.withdrawGrant(tool).then(() => this.refresh());
      fill(slot, ...(own.length ? [allowed(own), button("Withdraw", withdraw, "small")] : []));
    }
  }
}

function allowed(grants: Grant[]): HTMLElement {
  const callers = [...new Set(grants.map(({ caller }) => caller))].join(", ");
  return h("span", {}, icon("shield"), h("span", {}, "Always allowed for ", h("bdi", {}, callers)));
}
