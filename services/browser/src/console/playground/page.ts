/** The playground: this tab connects with the SDK, like any app's page would. */

import { describeConsent } from "../../consent-text.js";
import { type ConsentRequest, type Decision, Device, type Status } from "../../sdk/index.js";
import type { Call, Token } from "../../wire.js";
import { ApiError, callPath } from "../api.js";
import { fill, h } from "../dom.js";
import { messageOf } from "../format.js";
import { icon } from "../icons.js";
import { linkTo, type Visit } from "../page.js";
import { button, chip, heading, notice, toast } from "../widgets.js";
import { Chat } from "./chat.js";
import { EXAMPLES, registerTools } from "./tools.js";

const USER_ID = "playground";

const STATUS_LABELS: Record<Status, string> = {
  connecting: "Connecting",
  online: "Online",
  closed: "Not connected",
  signed_out: "Revoked",
};

let playground: HTMLElement | undefined;

/** Made once: the tab stays a device while the person looks at other pages. */
export function playgroundPage(visit: Visit): HTMLElement {
  playground ??= createPlayground(visit);
  return playground;
}

function createPlayground({ api, feed }: Visit): HTMLElement {
  const device: Device = new Device({
    url: ".",
    userId: USER_ID,
    token: async ({ userId, installId }) =>
      (await api.post<Token>("tokens", { user_id: userId, install_id: installId })).token,
    onConsent(request) {
      const { call, signal } = request;
      transcript.showCall(call);
      if (!playground?.isConnected) toast("The playground asks for consent", request.message);
      return transcript.ask<Decision>(call.id, signal, (answer) => consentPrompt(request, answer));
    },
  });
  const chat = new Chat(device);
  const { transcript } = chat;
  registerTools(device, transcript.ask);

  // A conversation brings its own steps. Other calls to this tab show through the feed.
  const showCall = (call: Call) => transcript.showCall(call);
  feed.on("call", (call) => {
    if (call.install_id === device.installId && !call.conversation_id) showCall(call);
  });
  device.on("started", ({ callId }) => api.get<Call>(callPath(callId)).then(showCall, () => {}));
  device.on("done", ({ callId, output }) => transcript.showOutput(callId, output));

  const [rejection, disconnection] = [h("div", "slot"), h("div", "slot")];
  const connect = () =>
    device.connect().then(
      () => fill(disconnection),
      (error) => disconnection.hasChildNodes() || showDisconnected(messageOf(error)),
    );
  const showDisconnected = (why: string) =>
    fill(
      disconnection,
      notice("This tab is not a device now", `${why} `, button("Connect again", connect, "small")),
    );
  device.on("rejected", (rejected) =>
    fill(rejection, notAccepted(rejected.map(({ name }) => name))),
  );
  device.on("warning", (error) => {
    // A read-only key cannot mint the token, and trying again would not change that.
    if (error instanceof ApiError && error.code === "forbidden") {
      showDisconnected(error.message);
      void device.close();
    } else {
      console.warn(error);
    }
  });
  device.on("status", (status) => {
    if (status === "connecting") fill(rejection);
    if (status === "signed_out") showDisconnected("Its install was revoked.");
  });

  const run = async (tool: string, input: object) => {
    await device.connect();
    const request = { user_id: USER_ID, install_id: device.installId, tool, arguments: input };
    showCall(await api.post<Call>("calls", request));
    chat.element.scrollIntoView({ block: "nearest" });
  };
  const panel = devicePanel(device, run);
  void connect();
  return h(
    "div",
    "page playground",
    heading(
      "Playground",
      "Chat with an agent, and watch its tools run in this tab.",
      button("New chat", () => chat.startOver()),
    ),
    disconnection,
    rejection,
    h("div", "columns", chat.element, panel),
  );
}

function devicePanel(device: Device, run: (tool: string, input: object) => unknown): HTMLElement {
  const presence = h("span", { class: "presence", role: "status" });
  const install = h("a", { class: "mono", href: linkTo("installs", { user_id: USER_ID }) });
  device.on("status", (status) => {
    presence.classList.toggle("on", status === "online");
    fill(presence, STATUS_LABELS[status]);
    fill(install, device.installId?.slice(0, 8));
  });
  const tools = EXAMPLES.map(({ tool, input }) => {
    const runButton = button("Run", () => run(tool.name, input), "small");
    runButton.ariaLabel = `Run ${tool.name}`;
    const name = h("span", "row", h("strong", "mono", tool.name), tool.consent && chip("consent"));
    return h("li", {}, h("div", "row spread", name, runButton), h("p", "muted", tool.description));
  });
  // With an opener, the new tab gets a copy of this one's sessionStorage, and so is signed in.
  const anotherTab = { href: linkTo("playground"), target: "_blank", rel: "opener" };
  return h(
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
      h(
        "li",
        "muted",
        h("a", anotherTab, "Open another tab"),
        ". Each call still runs once, in the tab you used last.",
      ),
    ),
  );
}

function consentPrompt(request: ConsentRequest, answer: (is: Decision) => void): HTMLElement {
  const { message, categories, call } = request;
  const { caller, details, always } = describeConsent(call);
  const rows = details.flatMap(({ name, value }) => [
    h("dt", "mono muted", name),
    h("dd", {}, h("pre", { tabindex: 0 }, value)),
  ]);
  return h(
    "div",
    { class: "stack", role: "group", "aria-label": "Consent" },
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

const notAccepted = (names: string[]) =>
  notice(
    "The backend does not accept this tab's tools",
    "A device's own tools count only if the operator admits them. Start the backend with ",
    h("code", {}, `--accept-declarations ${names.join(",")}`),
    ", or try ",
    h("code", {}, "toolbridge demo"),
    ".",
  );
