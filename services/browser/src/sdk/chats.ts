/** The conversations that a device follows, resumed after every reconnection. */

import type * as wire from "../wire.js";
import { Conversation } from "./conversation.js";
import type { Link } from "./link.js";
import { openOutbox } from "./outbox.js";
import type { DeviceStorage } from "./storage.js";
import { newTranscript, type Transcript } from "./transcript.js";
import { queues } from "./waiting.js";

export type Chats = ReturnType<typeof openChats>;

/** `linkOf` throws if the device is closed. */
export function openChats(
  storage: DeviceStorage,
  userId: string,
  pageId: string,
  linkOf: () => Link,
  inBackground: (work: (link: Link) => Promise<unknown>) => void,
  warn: (problem: unknown) => void,
) {
  // Handles that were opened with the same id and `after` share one.
  const transcripts = new Set<Transcript>();
  const transcriptsOf = (id: string) => [...transcripts].filter((each) => each.id === id);
  // The backend handles frames side by side, and of two `follow` frames either might win.
  const inSequence = queues();
  const outbox = openOutbox(
    storage,
    userId,
    (unsent) => {
      for (const each of transcriptsOf(unsent.frame.conversation_id)) each.showUnsent(unsent);
    },
    warn,
  );

  /** Asks for the entries that any handle lacks, or for no more if no handle is left. */
  const follow = (conversation_id: string) =>
    inBackground((link) =>
      inSequence(conversation_id, () => {
        const wanting = transcriptsOf(conversation_id);
        if (!wanting[0]) return link.request({ type: "unfollow", conversation_id });
        const after = Math.min(...wanting.map(({ seq }) => seq));
        const onOk = ({ seq }: wire.Ok) => {
          for (const each of wanting) {
            each.isLive = true;
            // A log that expired and began again counts from 1.
            each.seq = Math.min(each.seq, seq ?? 0);
          }
        };
        return link.request({ type: "follow", conversation_id, after }, { onOk });
      }),
    );

  return {
    outbox,
    linkOf,

    open(id: string, after: number): Conversation {
      let transcript = transcriptsOf(id).find((each) => each.after === after);
      if (!transcript) {
        transcript = newTranscript(id, after);
        transcripts.add(transcript);
        for (const unsent of outbox.unsentIn(id)) transcript.showUnsent(unsent);
        follow(id);
      }
      return new Conversation(id, this, transcript);
    },

    leave(transcript: Transcript): void {
      if (transcripts.delete(transcript)) follow(transcript.id);
    },

    followAll(): void {
      for (const { id } of transcripts) follow(id);
    },

    receive({ conversation_id, entry }: wire.EntryFrame): void {
      for (const each of transcriptsOf(conversation_id)) each.receive(entry);
    },

    async post(frame: wire.SendMessage, files: (Blob | wire.FileInfo)[]): Promise<void> {
      // Another tab may be the one that sends it.
      await outbox.post(linkOf(), { ...frame, page_id: pageId }, files);
      // The message may be what made the person a member.
      for (const { id, isLive } of transcriptsOf(frame.conversation_id)) if (!isLive) follow(id);
    },
  };
}
