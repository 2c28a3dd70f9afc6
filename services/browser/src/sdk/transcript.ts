/** A conversation's log, folded into what a chat shows. */

import type { Call, TurnEntry } from "../wire.js";
import type { Conversation } from "./conversation.js";
import type { ChatItem, ChatMessage, ChatStep, Entry } from "./items.js";
import type { Message, Part } from "./messages.js";
import { inOrder, type Unsent } from "./outbox.js";

type AnyPart = { type: string; id?: string; text?: string; call?: Call };
type Change = Partial<Omit<Message, "parts">> & { parts?: readonly AnyPart[] };

export interface Transcript {
  id: string;
  /** Where it began. */
  after: number;
  seq: number;
  turn?: TurnEntry;
  /** Whether the entries that arrive begin early enough for it. */
  isLive?: boolean;
  handles: Set<Conversation>;
  itemsByKey: Map<string, ChatItem>;
  messages(): readonly Message[];
  showUnsent(unsent: Unsent): void;
  receive(entry: Entry): void;
}

/**
 * Nothing that it has given out is changed afterwards. Lists are searched from the end, where
 * nearly every entry belongs, so that a long log is folded in linear time.
 */
export function newTranscript(id: string, after: number): Transcript {
  const itemsByKey = new Map<string, ChatItem>();
  const byId = new Map<unknown, Message>();
  // Replies that were replaced or deleted, whose calls may yet end.
  const removed = new Set<unknown>();
  const unlogged = new Map<string, Unsent>();
  const handles = new Set<Conversation>();
  let list: Message[] = [];
  let snapshot: Message[] | undefined;

  const partsOf = (id: string): readonly AnyPart[] => byId.get(id)?.parts ?? [];
  const itemOf = (id: string) => itemsByKey.get(`message${id}`) as ChatMessage | undefined;
  const putItem = (item: ChatItem) => itemsByKey.set(item.kind + item.id, item);

  /** A new reply stands under its question, unless a `trigger` makes it a follow-up. */
  function put(id: string, change: Change, trigger?: string): void {
    const old = byId.get(id);
    const message = {
      id,
      role: "assistant",
      status: "streaming",
      parts: [],
      ...old,
      ...change,
    } as Message;
    const question = byId.get(change.replyTo);
    const near = old ?? (!trigger && question);
    let at = near ? list.lastIndexOf(near) : list.length;
    if (near && !old) while (list[++at]?.replyTo === near.id);
    list.splice(at, old ? 1 : 0, message);
    byId.set(id, message);
    snapshot = undefined;
    if (question?.status === "waiting") put(question.id, { status: "sent" });
  }

  function putPart(id: string, part: Part, isReplaced: (part: AnyPart) => unknown): void {
    const parts = [...partsOf(id)];
    const at = parts.findLastIndex(isReplaced);
    parts[at < 0 ? parts.length : at] = part;
    put(id, { parts });
  }

  function remove(isMeant: (message: Message) => boolean): void {
    for (const { id, parts } of list.filter(isMeant)) {
      removed.add(id);
      byId.delete(id);
      itemsByKey.delete(`message${id}`);
      for (const { call } of parts as AnyPart[]) itemsByKey.delete(`step${call?.id}`);
    }
    list = list.filter(({ id }) => byId.has(id));
    snapshot = undefined;
  }

  function fold(entry: Entry): void {
    if (entry.kind === "step") {
      const { call } = entry;
      const { id, message_id } = call;
      const known = itemsByKey.get(`step${id}`) as ChatStep | undefined;
      if (call.revision <= (known?.call.revision ?? 0) || removed.has(message_id)) return;
      putItem({ kind: "step", id, call });
      const step = { type: "step", call } as const;
      if (byId.has(id) || byId.get(message_id)?.role !== "assistant") {
        put(id, { status: "finished", parts: [step] });
      } else putPart(message_id as string, step, (part) => part.call?.id === id);
    } else if (entry.kind === "part") {
      const { message_id, id, type, data } = entry;
      putPart(message_id, { type, id, data }, (part) => part.id === id);
    } else if (entry.kind === "delta") {
      const { message_id: id, text } = entry;
      const last = partsOf(id).at(-1);
      const grown = { type: "text", text: (last?.text ?? "") + text } as const;
      putPart(id, grown, (part) => part === last && part.type === "text");
      const whole = (itemOf(id)?.text ?? "") + text;
      putItem({ kind: "message", id, role: "assistant", text: whole, streaming: true });
    } else if (entry.kind === "message") {
      const { id, role, text, files, reply_to } = entry;
      const common = { role, userId: entry.user_id ?? undefined, ...(files && { files }) };
      let parts = partsOf(id);
      // It was not streamed, or its first deltas are no longer in the log.
      if (text !== itemOf(id)?.text) {
        parts = [...parts.filter(({ type }) => type !== "text"), { type: "text", text }];
      }
      put(id, {
        ...common,
        // A turn's end follows its reply, and says how it ended.
        ...(transcript.turn?.message_id !== id && {
          status: role === "user" ? "waiting" : "finished",
        }),
        ...(reply_to && { replyTo: reply_to }),
        parts,
      });
      putItem({ kind: "message", id, text, streaming: false, ...common });
    } else if (entry.kind === "turn") {
      const { message_id: id, reply_to: replyTo, status, replaces, trigger } = entry;
      transcript.turn = entry;
      if (replaces && !byId.has(id)) {
        remove((message) => message.replyTo === replyTo || message.id === replaces);
      }
      if (status === "started") {
        // A turn that starts again writes its reply again, but its calls were made.
        const parts = partsOf(id).filter(({ type }) => type === "step");
        put(id, { replyTo, status: "streaming", parts }, trigger);
        itemsByKey.delete(`message${id}`);
      } else {
        put(id, { replyTo, status, error: entry.error ?? undefined }, trigger);
        const item = itemOf(id);
        if (item) putItem({ ...item, streaming: false });
      }
    } else if (entry.kind === "deleted") {
      transcript.turn = undefined;
      remove(() => true);
    }
  }

  /** A message that has been stored shows until its entry is due, so that it does not flicker. */
  function announce(entry?: Entry): void {
    for (const [id, { storedAt = Infinity }] of unlogged) {
      if (byId.has(id) || storedAt <= transcript.seq) {
        unlogged.delete(id);
        snapshot = undefined;
      }
    }
    // A listener may open or close a handle.
    for (const handle of [...handles]) if (handles.has(handle)) handle.announce(entry);
  }

  const transcript: Transcript = {
    id,
    after,
    seq: after,
    handles,
    itemsByKey,
    messages: () => (snapshot ??= list.concat(inOrder(unlogged).map(({ shown }) => shown))),
    showUnsent(unsent) {
      if (byId.has(unsent.frame.id)) return;
      unlogged.set(unsent.frame.id, unsent);
      snapshot = undefined;
      announce();
    },
    receive(entry) {
      if (!transcript.isLive || entry.seq <= transcript.seq) return;
      transcript.seq = entry.seq;
      fold(entry);
      announce(entry);
    },
  };
  return transcript;
}
