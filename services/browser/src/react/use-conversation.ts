import { useMemo, useSyncExternalStore } from "react";
import type { Conversation, Message, SendOptions } from "../sdk/index.js";
import { type Shared, useShared } from "./context.js";
import { useLatest } from "./effects.js";

// A replay brings one change for each entry. A timer, because a hidden tab has no frames.
const RENDER_GAP_MS = 30;
const NONE: readonly Message[] = [];

export interface ChatOptions extends Pick<SendOptions, "agent"> {
  /** Goes with each message that has none of its own. A function is called at that moment. */
  context?: unknown;
}

export interface Chat
  extends Pick<Conversation, "send" | "stop" | "regenerate" | "rename" | "delete" | "discard"> {
  messages: readonly Message[];
  /** A message is on its way or waits for its turn, or a reply is being written. */
  isBusy: boolean;
}

/** Follows a conversation. Its functions stay the same until the id or the user changes. */
export function useConversation(id: string, options: ChatOptions = {}): Chat {
  const shared = useShared();
  const latest = useLatest(options);
  const { subscribe, snapshot } = useMemo(() => messagesOf(shared, id), [shared, id]);
  const messages = useSyncExternalStore(subscribe, snapshot, () => NONE);
  const actions = useMemo(() => actionsOn(shared, id, latest), [shared, id, latest]);
  return useMemo(() => {
    const isBusy = messages.some(({ status }) => BUSY.includes(status));
    return { ...actions, messages, isBusy };
  }, [actions, messages]);
}

const BUSY: Message["status"][] = ["pending", "waiting", "streaming"];

function refreshLists({ lists }: Shared): void {
  for (const refresh of lists) refresh();
}

function messagesOf(shared: Shared, id: string) {
  let messages = NONE;
  const subscribe = (changed: () => void) => {
    const chat = shared.device.conversation(id);
    let timer: ReturnType<typeof setTimeout> | undefined;
    let movesInList = false;
    const show = () => {
      timer = undefined;
      if (movesInList) refreshLists(shared);
      movesInList = false;
      if (chat.messages === messages || !(chat.messages.length || messages.length)) return;
      messages = chat.messages;
      timer = setTimeout(show, RENDER_GAP_MS);
      changed();
    };
    chat.on("entry", ({ kind }) => {
      movesInList ||= kind === "message" || kind === "deleted";
    });
    chat.on("change", () => timer ?? show());
    show();
    return () => {
      clearTimeout(timer);
      chat.close();
    };
  };
  return { subscribe, snapshot: () => messages };
}

function actionsOn(shared: Shared, id: string, options: { readonly current: ChatOptions }) {
  // Each action opens its own handle, so it works even when the hook is not subscribed.
  async function act<T>(action: (chat: Conversation) => Promise<T>): Promise<T> {
    const chat = shared.device.conversation(id);
    try {
      return await action(chat);
    } finally {
      chat.close();
      refreshLists(shared);
    }
  }
  return {
    send: (text: string, given: string | SendOptions = {}) =>
      act((chat) => {
        const own: SendOptions = typeof given === "string" ? { id: given } : given;
        const { agent = options.current.agent, context = options.current.context } = own;
        const now = typeof context === "function" ? context() : context;
        return chat.send(text, { ...own, agent, context: now });
      }),
    stop: () => act((chat) => chat.stop()),
    regenerate: () => act((chat) => chat.regenerate()),
    rename: (title: string) => act((chat) => chat.rename(title)),
    delete: () => act((chat) => chat.delete()),
    discard: (messageId?: string) => act((chat) => chat.discard(messageId)),
  };
}
