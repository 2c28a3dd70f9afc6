import type { ConversationPage, FileInfo, Grant, Rejection, Tool, Welcome } from "../wire.js";
import { API_LEVEL } from "./api-level.js";
import { browserStorage } from "./browser-storage.js";
import { type Chats, openChats } from "./chats.js";
import type { ConsentHandler } from "./consent.js";
import type { Conversation } from "./conversation.js";
import { isRefusal, Refused, tooOldFor } from "./errors.js";
import { type DeviceEvents, Emitter, type RunningCall, type Status } from "./events.js";
import { Finished } from "./finished.js";
import { forgetUser, installIdOf, Journal } from "./journal.js";
import { closedRefusal, Link } from "./link.js";
import { extrasOn } from "./load-extras.js";
import { pageIdOfTab } from "./page.js";
import { Runner } from "./runner.js";
import { type DeviceStorage, memoryStorage } from "./storage.js";
import { watchTabs } from "./tabs.js";
import {
  type Handler,
  type HandlerFor,
  newFeatureOf,
  type Schema,
  type ToolDefinition,
  ToolSet,
} from "./tools.js";
import { Delay } from "./waiting.js";

const CLOSE_GRACE_MS = 2000;

export interface DeviceOptions {
  /** The backend, such as `https://tools.example.com`. In a page it may be relative. */
  url: string;
  /** Who is signed in. The install id and the journal are kept apart for each user. */
  userId: string;
  /** A device token, or a function that fetches one. It is called before every connection. */
  token: string | ((device: { userId: string; installId: string }) => string | Promise<string>);
  /** Default: the one that the token names, else a random id that is kept in `storage`. */
  installId?: string;
  /** Owns the tools whose `scope` is `page`. Default: the tab's, or else a random id. */
  pageId?: string;
  /** Without it, a call that needs consent waits for another tab or expires. */
  onConsent?: ConsentHandler;
  /** Lets tools come and go after `connect`. */
  dynamicTools?: boolean;
  /** How long this tab leaves a call to the tab that the person is using. Default: 500. */
  headStartMs?: number;
  /** Default: IndexedDB in a browser, and memory elsewhere. */
  storage?: DeviceStorage;
  /** For Node before 22: the class from the `ws` package. */
  WebSocket?: new (
    url: string,
  ) => unknown;
}

/** Everything that lasts from `connect` to `close`, across reconnections. */
interface Session {
  link: Link;
  end: AbortController;
  welcomed: Promise<void>;
  runner?: Runner;
}

/** A browser tab or a Node process that runs tools for one user. */
export class Device extends Emitter<DeviceEvents> {
  readonly #options: DeviceOptions;
  readonly #storage: DeviceStorage;
  readonly #tools: ToolSet;
  readonly #chats: Chats;
  #session?: Session;
  #status: Status = "closed";
  #installId?: string;
  #running: readonly RunningCall[] = [];
  #awaitingTool = false;
  #declared = "";

  constructor(options: DeviceOptions) {
    super();
    for (const name of ["url", "userId"] as const) {
      if (!options[name]) throw TypeError(`A Device needs the option ${name}.`);
    }
    this.#options = { ...options };
    this.#storage = options.storage ?? (globalThis.indexedDB ? browserStorage() : memoryStorage());
    this.#tools = new ToolSet(options.pageId ?? pageIdOfTab());
    this.#chats = openChats(
      this.#storage,
      options.userId,
      this.pageId,
      () => this.#link(),
      (work) => this.#inBackground(work),
      (problem) => this.#warn(problem),
    );
  }

  get status(): Status {
    return this.#status;
  }

  /** The install's id, which is known once the device has connected. */
  get installId(): string | undefined {
    return this.#installId;
  }

  /** This page's id. In a browser it outlives a reload, and no other tab has it. */
  get pageId(): string {
    return this.#tools.pageId;
  }

  /** The definitions, frozen. Handlers cannot be read back. */
  get tools(): readonly Readonly<Tool>[] {
    return this.#tools.definitions;
  }

  get running(): readonly RunningCall[] {
    return this.#running;
  }

  /** Whether an agent waits for a blocking call to this install, in any of its tabs. */
  get awaitingTool(): boolean {
    return this.#awaitingTool;
  }

  get interruptible(): boolean {
    return !this.#awaitingTool;
  }

  /** Adds a tool. Registering a name again replaces its handler. */
  register<
    Input = Record<string, unknown>,
    In extends Schema = Schema,
    Out extends Schema = Schema,
  >(tool: string | ToolDefinition<In, Out>, handler: HandlerFor<In, Out, Input>): this {
    this.#tools.register(tool, handler as Handler);
    queueMicrotask(() => this.#declare());
    return this;
  }

  /**
   * Removes a tool, and never throws. If the set of tools is fixed, later calls fail as
   * `not_implemented`.
   */
  unregister(name: string): void {
    this.#tools.unregister(name);
    queueMicrotask(() => this.#declare());
  }

  /** Connects, and resolves at the first `welcome`. Rejects only if retrying cannot help. */
  async connect(): Promise<void> {
    this.#session ??= this.#open();
    this.#setStatus(this.#session.link.online ? "online" : "connecting");
    await this.#session.welcomed;
  }

  /** Disconnects. Running tools are aborted, and end as they would after a reload. */
  close(): Promise<void> {
    return this.#close("closed", closedRefusal());
  }

  /** Revokes this install in every tab, and removes what is stored here for the user. */
  async signOut(): Promise<void> {
    try {
      await this.#link().request({ type: "sign_out" });
    } catch (error) {
      // The revocation can close the socket before its own answer.
      if (this.#status !== "signed_out" && !isRefusal(error, "unauthorized")) throw error;
    }
    await this.#close("signed_out");
    await this.#chats.outbox.forget(() => true);
    await forgetUser(this.#storage, this.#options.userId);
  }

  /** What the person has always allowed on this install. */
  async grants(): Promise<Grant[]> {
    return (await this.#link().request({ type: "grants" })).grants ?? [];
  }

  async withdrawGrant(tool: string): Promise<void> {
    await this.#link().request({ type: "withdraw_grant", tool });
  }

  /** Stores a file, for a message to name. It resumes after a cut, until the device closes. */
  async upload(blob: Blob): Promise<FileInfo> {
    return (await this.#extras()).store(blob);
  }

  /** A file that this install may read, such as one in a message. */
  async download(file: FileInfo | string): Promise<Blob> {
    return (await this.#extras()).download(file);
  }

  /** Follows a conversation from its start, or from the entry after number `after`. */
  conversation(id: string, { after = 0 } = {}): Conversation {
    return this.#chats.open(id, after);
  }

  /** A page of the user's conversations, the latest first. The last page has no `cursor`. */
  async conversations(
    page: { cursor?: string | null; limit?: number } = {},
  ): Promise<ConversationPage> {
    const type = "conversations";
    const { conversations, cursor } = await this.#link().request(
      { ...page, type },
      { feature: type },
    );
    return { conversations: conversations ?? [], cursor };
  }

  #open(): Session {
    const { userId, token } = this.#options;
    const api = apiAt(this.#options.url);
    const openSocket = socketOpener(api, this.#options);
    const end = new AbortController();
    const { signal } = end;
    let welcome: () => void;
    const welcomed = new Promise<void>((resolve, reject) => {
      welcome = resolve;
      signal.addEventListener("abort", () => reject(signal.reason));
    });
    let { installId } = this.#options;
    const renewsToken = typeof token === "function";

    const link: Link = new Link(
      {
        openSocket,
        renewsToken,
        hello: async () => {
          installId ??= await installIdOf(this.#storage, userId).catch((error) => {
            throw new Refused("bad_request", `The device's storage cannot be used: ${error}`);
          });
          const current = renewsToken ? await token({ userId, installId }) : token;
          // As from a file that is being rewritten. It is asked again.
          if (renewsToken && current?.trim?.() === "")
            throw Error("The token function gave no token.");
          this.#declared = JSON.stringify(this.tools);
          const install_id = namesInstall(current) ? this.#options.installId : installId;
          link.http = { url: api, token: current, install: install_id };
          const { definitions: tools, pageId: page_id } = this.#tools;
          return {
            type: "hello",
            protocol: 1,
            api: API_LEVEL,
            token: current,
            install_id,
            page_id,
            tools,
          };
        },
        receive: (frame) => {
          if (signal.aborted) return;
          if (frame.type === "call") session.runner?.receive(frame.call);
          if (frame.type === "grant") session.runner?.receiveGrant(frame);
          if (frame.type === "entry") this.#chats.receive(frame);
          if (frame.type === "welcome" && this.#welcome(session, frame)) welcome();
        },
        lost: (cause) => {
          if (signal.aborted) return;
          if (cause) this.#warn(cause);
          this.#setStatus("connecting");
        },
        refused: (refusal) => signal.aborted || this.#giveUp(refusal),
      },
      signal,
    );
    const session: Session = { link, end, welcomed };

    this.#tools.fixed = !this.#options.dynamicTools;
    const wake = ({ type }: Event) => {
      if (type !== "visibilitychange" || !document.hidden) link.wake();
    };
    for (const event of ["online", "pageshow", "resume", "visibilitychange"]) {
      globalThis.addEventListener?.(event, wake, { signal, capture: true });
    }
    void link.run();
    void this.#chats.outbox.resumeOn(link);
    return session;
  }

  #welcome(session: Session, welcome: Welcome): boolean {
    const { userId, onConsent, headStartMs = 500 } = this.#options;
    const { user_id, install_id } = welcome;
    if (user_id !== userId || (session.runner && install_id !== this.#installId)) {
      const message = `The token is for another user or install: ${user_id}, ${install_id}.`;
      this.#giveUp(new Refused("unauthorized", message));
      return false;
    }
    this.#installId = install_id;
    session.runner ??= new Runner({
      link: session.link,
      journal: new Journal(this.#storage, userId, install_id),
      tools: this.#tools,
      finished: new Finished(this.#storage, userId, install_id),
      installId: install_id,
      onConsent,
      headStartMs,
      isBehind: watchTabs(`toolbridge:front:${userId}:${install_id}`, session.end.signal, () =>
        session.runner?.askForGrants(),
      ),
      emit: (name, event) => (name === "warning" ? this.#warn(event) : this.emit(name, event)),
      changed: () => this.#publishActivity(),
    });
    session.runner.connected();
    // `hello` was sent before the backend's level was known.
    if (session.link.level < 2 && this.tools.some(newFeatureOf)) this.#declared = "";
    this.#declare();
    this.#chats.followAll();
    void this.#chats.outbox.resumeOn(session.link);
    this.#reportRejected(welcome.rejected);
    this.#setStatus("online");
    return true;
  }

  #giveUp(refusal: Refused): void {
    if (this.#session?.runner) this.#warn(refusal); // before that, `connect` rejects with it
    this.#session?.link.close();
    void this.#close(refusal.code === "unauthorized" ? "signed_out" : "closed", refusal);
  }

  async #close(status: Status, reason?: Refused): Promise<void> {
    const session = this.#session;
    if (!session) return;
    const { link, runner, end } = session;
    this.#session = undefined;
    end.abort(reason);
    const stopped = runner?.close();
    this.#tools.release();
    if (link.revoked) void this.#chats.outbox.forget(() => true);
    this.#setStatus(status);
    if (link.online) {
      const grace = new Delay();
      await Promise.race([stopped, grace.for(CLOSE_GRACE_MS)]);
      grace.wake();
    }
    link.close();
    await stopped;
  }

  #declare(): void {
    this.#inBackground(async (link) => {
      const declared = JSON.stringify(this.tools);
      if (declared === this.#declared) return this.#session?.runner?.askForGrants();
      this.#declared = declared;
      const tools = this.tools.filter((tool) => {
        const feature = link.level < 2 && newFeatureOf(tool);
        const { name } = tool;
        if (feature) this.#reportRejected([{ name, message: tooOldFor(feature).message }]);
        return !feature;
      });
      const isWanted = () => declared === this.#declared;
      let lastCause = "";
      const report = ({ message }: Refused) => {
        if (message !== lastCause && isWanted() && !link.closed) {
          this.#reportRejected([{ name: "", message: `The tools were not changed: ${message}` }]);
        }
        lastCause = message;
      };
      const options = { retryInternalUntil: Number.POSITIVE_INFINITY, onRetry: report, isWanted };
      const reply = await link.request({ type: "tools", tools }, options).catch(report);
      if (!reply) return;
      this.#reportRejected(reply.rejected);
      this.#session?.runner?.toolsChanged();
    });
  }

  #link(): Link {
    if (!this.#session) throw new Refused("unavailable", "The device is not connected.");
    return this.#session.link;
  }

  async #extras() {
    const link = this.#link();
    await this.#session?.welcomed;
    return extrasOn(link);
  }

  /** For what the next `welcome` would set right anyway, so it is skipped while offline. */
  #inBackground(work: (link: Link) => Promise<unknown>): void {
    const link = this.#session?.link;
    if (link?.online) work(link).catch((error) => link.closed || this.#warn(error));
  }

  #setStatus(status: Status): void {
    if (status === this.#status) return;
    this.#status = status;
    this.#publishActivity();
    this.emit("status", status);
  }

  #publishActivity(): void {
    const runner = this.#status === "online" ? this.#session?.runner : undefined;
    const running = runner?.running ?? [];
    const runningChanged = JSON.stringify(running) !== JSON.stringify(this.#running);
    const awaitingChanged = !!runner?.hasBlockingCall !== this.#awaitingTool;
    if (runningChanged) this.#running = running;
    if (awaitingChanged) this.#awaitingTool = !this.#awaitingTool;
    if (runningChanged) this.emit("running", running);
    if (awaitingChanged) this.emit("interruptible", this.interruptible);
  }

  #reportRejected(rejected?: Rejection[] | null): void {
    if (rejected?.length && !this.emit("rejected", rejected)) {
      for (const { message } of rejected) this.#warn(message);
    }
  }

  #warn(problem: unknown): void {
    if (!this.emit("warning", problem)) console.warn("toolbridge:", problem);
  }
}

function apiAt(url: string): string {
  const address = new URL(url, globalThis.location?.href);
  if (!/^(http|ws)s?:$/.test(address.protocol)) {
    throw TypeError("The option url must start with http:// or https://.");
  }
  return `${address.origin.replace(/^ws/, "http")}${address.pathname.replace(/\/$/, "")}/v1/`;
}

function socketOpener(api: string, { WebSocket = globalThis.WebSocket }: DeviceOptions) {
  if (!WebSocket) throw TypeError("There is no global WebSocket. Pass the option WebSocket.");
  return () => new WebSocket(`${api.replace(/^http/, "ws")}device`) as WebSocket;
}

/** A token from an outside issuer names only the user, and then the device names its install. */
function namesInstall(token: string): boolean {
  try {
    const claims = token.split(".")[1]?.replace(/-/g, "+").replace(/_/g, "/");
    return "install_id" in JSON.parse(atob(claims ?? ""));
  } catch {
    return false; // the backend says what is wrong with it
  }
}
