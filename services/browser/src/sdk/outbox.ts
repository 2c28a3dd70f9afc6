/** The user's messages that the backend has not stored, kept across reloads and sent in order. */

import type { FileInfo, SendMessage } from "../wire.js";
import { isRefusal, Refused } from "./errors.js";
import { uploadOf } from "./files.js";
import { keyOf } from "./journal.js";
import { parse, stringify } from "./json.js";
import type { Link } from "./link.js";
import { extrasOn } from "./load-extras.js";
import type { Message } from "./messages.js";
import { sizeOf } from "./results.js";
import { BLOB_SUFFIX, type DeviceStorage } from "./storage.js";
import { queues } from "./waiting.js";

// Far above the backend's limit. It might hang up on such a frame each time, and never say why.
const LONGEST_FRAME_BYTES = 2 ** 20;

type Attached = FileInfo | Blob;

/** As it is stored. One of `files` that has no `id` stands for a blob under a key of its own. */
interface Draft {
  at: number;
  frame: SendMessage;
  files: Attached[];
  error?: string;
}

export interface Unsent extends Draft {
  key: string;
  shown: Message;
  /** Whether the message reached the storage. Set only if it was typed in this tab. */
  saving?: Promise<unknown>;
  refusal?: unknown;
  /** Once it has left the outbox: the number of its entry, or 0 if that is not known. */
  storedAt?: number;
}

export const inOrder = (all: Map<string, Unsent>): Unsent[] =>
  [...all.values()].sort((one, other) => one.at - other.at);

const blobKey = (key: string, number: number) => `${key}/${number}${BLOB_SUFFIX}`;

/** Any tab sends what another has left. It holds the message's key meanwhile, so only one does. */
export function openOutbox(
  storage: DeviceStorage,
  userId: string,
  changed: (unsent: Unsent) => void,
  warn: (problem: unknown) => void,
) {
  const prefix = keyOf(userId, "outbox");
  const known = new Map<string, Unsent>();
  const inSequence = queues();
  let latest = 0;

  const unsentIn = (conversationId: string) =>
    inOrder(known).filter(({ frame }) => frame.conversation_id === conversationId);

  /** Those of messages, not of their blobs. A storage that fails has none. */
  const keysUnder = async (prefix: string) =>
    (await storage.keys().catch(() => [])).filter(
      (key) => key.startsWith(`${prefix}/`) && !key.endsWith(BLOB_SUFFIX),
    );

  async function read(key: string): Promise<Draft | undefined> {
    const text = await storage.get(key);
    if (!text) return undefined;
    const draft = parse(text) as Draft;
    for (const [number, file] of (draft.files as File[]).entries()) {
      const blob = await storage.getBlob?.(blobKey(key, number));
      if (blob && !("id" in file)) draft.files[number] = new File([blob], file.name ?? "", file);
    }
    return draft;
  }

  /** The text goes first, so that a reload during a long copy does not lose it without a word. */
  async function save(key: string, draft: Draft): Promise<boolean> {
    const files = draft.files.map((file) => (file instanceof Blob ? uploadOf(file) : file));
    await storage.set(key, stringify({ ...draft, files }));
    for (const [number, file] of draft.files.entries()) {
      if (file instanceof Blob && !draft.error) await storage.setBlob?.(blobKey(key, number), file);
    }
    return true;
  }

  function show(unsent: Unsent, status: Message["status"]): void {
    const { frame, files, error } = unsent;
    const parts = [{ type: "text", text: frame.text } as const];
    unsent.shown = { id: frame.id, role: "user", status, parts, userId, error };
    if (files[0]) unsent.shown.files = files;
    changed(unsent);
  }

  function add(key: string, draft: Draft, saving?: Promise<unknown>): Unsent {
    const unsent = { ...draft, key, saving } as Unsent;
    latest = Math.max(latest, draft.at);
    known.set(key, unsent);
    show(unsent, draft.error ? "failed" : "pending");
    return unsent;
  }

  async function remove(unsent: Unsent, storedAt = 0): Promise<void> {
    const { key, files, saving } = unsent;
    known.delete(key);
    unsent.storedAt = storedAt;
    show(unsent, "waiting");
    await saving;
    await storage.delete(key).catch(warn);
    for (const number of files.keys()) await storage.delete(blobKey(key, number)).catch(warn);
  }

  async function deliver(link: Link, unsent: Unsent): Promise<void> {
    const { key, at, frame, saving } = unsent;
    const isSaved = !saving || (await saving);
    const send = async () => {
      const saved = isSaved ? await read(key) : unsent;
      if (!saved) return remove(unsent); // another tab has sent it
      if (sizeOf({ output: frame }) > LONGEST_FRAME_BYTES) {
        throw new Refused("too_large", "The message is too large.");
      }
      const given = (saving ? unsent : saved).files;
      const files = given[0] && (await (await extrasOn(link)).attach(given));
      const feature = frame.context != null ? "context" : frame.agent && "agent";
      await remove(unsent, (await link.request({ ...frame, files }, { feature })).seq as number);
    };
    try {
      // A tab that is offline must not hold up one that is not.
      if (!link.online) await link.request({ type: "grants" });
      await (isSaved ? storage.hold(key, send) : send());
    } catch (refusal) {
      if (link.signal.aborted || isRefusal(refusal, "unauthorized")) throw refusal;
      const error = (refusal as Error).message || `${refusal}`;
      unsent.refusal = refusal;
      unsent.error = error;
      if (!saving) warn(refusal);
      show(unsent, "failed");
      await save(key, { at, frame, files: unsent.files, error }).catch(warn);
    }
  }

  /** Throws only if the session ends. The rest then waits for the next. */
  const sendUntil = (link: Link, conversationId: string, until: number) =>
    inSequence(conversationId, async () => {
      for (const key of await keysUnder(prefix + keyOf(conversationId))) {
        const draft = !known.has(key) && (await read(key).catch(warn));
        link.signal.throwIfAborted();
        if (draft && !known.has(key)) add(key, draft);
      }
      for (const unsent of unsentIn(conversationId)) {
        if (!unsent.error && unsent.at <= until) await deliver(link, unsent);
      }
    });

  return {
    /** Does the work on a conversation in the order in which it was asked for. */
    inSequence,
    unsentIn,

    /** Shows the message at once, and resolves once the backend has stored it. */
    async post(link: Link, frame: SendMessage, files: Attached[]): Promise<void> {
      const key = prefix + keyOf(frame.conversation_id, frame.id);
      let unsent = known.get(key);
      if (!unsent || unsent.error) {
        const at = Math.max(Date.now(), latest + 1);
        const draft = { at, frame: parse(stringify(frame)) as SendMessage, files };
        // If it cannot be saved, it is sent from memory.
        unsent = add(key, draft, storage.hold(key, () => save(key, draft)).catch(warn));
      }
      await sendUntil(link, frame.conversation_id, unsent.at);
      if (!unsent.storedAt) link.signal.throwIfAborted();
      if (unsent.refusal) throw unsent.refusal;
    },

    /** Sends what other tabs and earlier pages have left, in whichever conversation. */
    async resumeOn(link: Link): Promise<void> {
      for (const id of new Set((await keysUnder(prefix)).map((key) => key.split("/")[3]))) {
        sendUntil(link, decodeURIComponent(id as string), Infinity).catch(() => {});
      }
    },

    async forget(isMeant: (unsent: Unsent) => unknown): Promise<void> {
      for (const unsent of inOrder(known).filter(isMeant)) await remove(unsent);
    },
  };
}
