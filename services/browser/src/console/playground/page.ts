/** The playground: this tab connects with the SDK, like any app's page would. */

import { type Decision, Device } from "../../sdk/index.js";
import { randomId } from "../../sdk/random-id.js";
import type { Call, Token } from "../../wire.js";
import type { Access } from "../access.js";
import { callPath } from "../api.js";
import { fill, h } from "../dom.js";
import { messageOf } from "../format.js";
import type { Visit } from "../page.js";
import { button, confirmed, empty, heading, notice, toast } from "../widgets.js";
import { Chat } from "./chat.js";
import { ChatList } from "./chat-list.js";
import { consentPrompt } from "./consent-prompt.js";
import { DatePickers } from "./date-picker.js";
import { DevicePanel } from "./device-panel.js";
import { Questions } from "./questions.js";
import { DATE, registerTools, USER_ID } from "./tools.js";

const LEAD = "Chat with an agent, and watch its tools run in this tab.";
// Nothing tells a device when another tab starts a conversation or withdraws a grant.
const REFRESH_MS = 2000;

let playground: { element: HTMLElement; refresh(): void } | undefined;

/** Made once: the tab stays a device while the person looks at other pages. */
export function playgroundPage(visit: Visit): HTMLElement {
  const whyNot = visit.access.whyNot("POST /v1/tokens", { user: USER_ID });
  if (whyNot) {
    const why = `${whyNot} The playground makes this tab a device, which takes a device token.`;
    const refusal = empty("lock", "This key cannot use the playground", why);
    return h("div", "page", heading("Playground", LEAD), h("div", "card", refusal));
  }
  playground ??= createPlayground(visit);
  setTimeout(playground.refresh);
  return playground.element;
}

function createPlayground({ api, access, feed }: Visit) {
  const questions = new Questions();
  const pickers = new DatePickers(questions);
  const device: Device = new Device({
    url: ".",
    userId: USER_ID,
    token: async ({ userId, installId }) =>
      (await api.post<Token>("tokens", { user_id: userId, install_id: installId })).token,
    onConsent(request) {
      if (!element.isConnected) toast("The playground asks for consent", request.message);
      return questions
        .ask<Decision>(request.call, request.signal, (answer) => consentPrompt(request, answer))
        .finally(() => setTimeout(refresh));
    },
  });
  registerTools(device, pickers);
  const list = new ChatList(device, questions);
  const chat = new Chat(api, device, list, questions);

  chat.on("steps", (calls) => {
    for (const call of calls) {
      if (call.tool !== DATE.name || call.install_id !== device.installId) continue;
      if (call.finished_at) pickers.close(call.id);
      else if (call.state === "running") void pickers.open(call);
    }
  });
  // A picker's call may also end while another conversation is shown.
  feed.on("call", (call) => call.finished_at && pickers.close(call.id));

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
  device.on("status", (status) => {
    if (status === "connecting") fill(rejection);
    if (status === "online") refresh();
    if (status === "signed_out") showDisconnected("Its install was revoked.");
  });

  async function run(tool: string, input: object): Promise<void> {
    const id = list.current;
    list.choose(id);
    await device.connect();
    // A call is logged only in a conversation that exists, and its first member creates one.
    await api.post(`conversations/${encodeURIComponent(id)}/members`, { add: [USER_ID] });
    const target = { user_id: USER_ID, install_id: device.installId, conversation_id: id };
    await api.post<Call>("calls", {
      ...target,
      tool,
      arguments: input,
      idempotency_key: randomId(),
    });
    chat.showNewest();
  }

  async function deleteChat(): Promise<void> {
    const text = "Its messages and steps go, in every tab.";
    if (!(await confirmed("Delete this chat?", text, "Delete chat"))) return;
    // Deleting cancels a turn's calls, but not those of a Run button.
    const open = chat.steps.filter((call) => !call.finished_at && !call.in_turn);
    await Promise.allSettled(open.map(({ id }) => api.post(`${callPath(id)}/cancel`)));
    await chat.delete();
    list.choose();
    refresh();
  }

  function refresh(): void {
    chat.redraw();
    if (device.status !== "online" || !element.isConnected || document.hidden) return;
    // The next round makes up for one that fails, and the device's status shows an outage.
    void Promise.allSettled([list.refresh(), panel.refresh()]);
  }

  const panel = new DevicePanel(device, run, whyNotRun(access));
  const chats = h(
    "section",
    "card",
    h(
      "header",
      "row spread chats-head",
      h("h2", {}, "Chats"),
      button("Delete", deleteChat, "small quiet"),
    ),
    list.element,
  );
  const element: HTMLElement = h(
    "div",
    "page playground",
    heading(
      "Playground",
      LEAD,
      button("New chat", () => list.choose()),
    ),
    disconnection,
    rejection,
    h("div", "columns", chat.element, h("div", "stack", chats, panel.element)),
  );
  setInterval(refresh, REFRESH_MS);
  void connect();
  return { element, refresh };
}

/** A Run button makes a call, and puts it in a conversation. */
function whyNotRun(access: Access): string | undefined {
  if (access.has("call") && access.has("turns") && !access.caller.users) return undefined;
  return "Run needs a key with the scopes “call” and “turns”, for all users.";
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
