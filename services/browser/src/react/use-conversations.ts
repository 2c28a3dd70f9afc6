import { useMemo, useSyncExternalStore } from "react";
import type { ConversationInfo } from "../sdk/index.js";
import { type Shared, useShared } from "./context.js";

interface Listed {
  /** The latest first. */
  conversations: readonly ConversationInfo[];
  /** Until the first answer. */
  isLoading: boolean;
  hasMore: boolean;
  /** Why the last reading failed. */
  error?: unknown;
}

export interface ConversationList extends Listed {
  loadMore(): void;
  refresh(): void;
}

const LOADING: Listed = { conversations: [], isLoading: true, hasMore: false };

/**
 * The user's conversations, `limit` more with each `loadMore`. They are read again when one changes
 * through `useConversation`, after a reconnection, and when the person returns to the page.
 */
export function useConversations({ limit = 50 } = {}): ConversationList {
  const shared = useShared();
  const list = useMemo(() => listOf(shared, limit), [shared, limit]);
  const listed = useSyncExternalStore(list.subscribe, list.snapshot, () => LOADING);
  const { loadMore, refresh } = list;
  return useMemo(() => ({ ...listed, loadMore, refresh }), [listed, loadMore, refresh]);
}

function listOf({ device, lists }: Shared, limit: number) {
  let listed = LOADING;
  let wanted = limit;
  let changed: (() => void) | undefined;
  let isReading = false;
  let isStale = false;

  /** From the top, because a conversation that moves would be missed or doubled otherwise. */
  async function read(): Promise<Listed> {
    const byId = new Map<string, ConversationInfo>();
    let cursor: string | null | undefined;
    do {
      const page = await device.conversations({ cursor, limit });
      for (const each of page.conversations) byId.set(each.id, each);
      cursor = page.cursor;
    } while (cursor && byId.size < wanted);
    return { conversations: [...byId.values()], isLoading: false, hasMore: !!cursor };
  }

  /** One reading at a time, and one more for all that changed meanwhile. */
  async function refresh(): Promise<void> {
    isStale = true;
    if (isReading) return;
    isReading = true;
    while (isStale && changed && device.status === "online") {
      isStale = false;
      listed = await read().catch((error) => ({ ...listed, isLoading: false, error }));
      changed?.();
    }
    isReading = false;
  }

  return {
    refresh,
    snapshot: () => listed,
    loadMore() {
      wanted = listed.conversations.length + limit;
      void refresh();
    },
    subscribe(listener: () => void) {
      changed = listener;
      const stopWatching = device.on("status", refresh);
      lists.add(refresh);
      globalThis.addEventListener?.("focus", refresh);
      void refresh();
      return () => {
        changed = undefined;
        stopWatching();
        lists.delete(refresh);
        globalThis.removeEventListener?.("focus", refresh);
      };
    },
  };
}
