/** The methods of a Bridge that are about conversations. */

import type { Message, StepPart, TextPart } from "../../src/sdk/messages.js";
import { randomId } from "../../src/sdk/random-id.js";
import { newTranscript } from "../../src/sdk/transcript.js";
import type * as wire from "../../src/wire.js";
import { checkedText, checkOptions, fileIds, inPath, type Several, several } from "./checks.js";
import { Files } from "./files.js";
import { toJson } from "./json.js";
import type { Abortable } from "./signals.js";

/** A message as a device's chat has it, with its text and its calls gathered from its parts. */
export interface ChatMessage extends Message {
  files: readonly wire.FileInfo[];
  text: string;
  calls: wire.Call[];
}

export interface Paging extends Abortable {
  cursor?: string | null;
  limit?: number;
}

export interface MessageOptions extends Abortable {
  userId: string;
  installId?: string | null;
  pageId?: string | null;
  /** The same `id` again changes nothing. */
  id?: string;
  files?: readonly (wire.FileInfo | string)[];
  context?: unknown;
  agent?: string;
}

const pathOf = (id: string, ending = "") =>
  `/v1/conversations/${inPath("conversationId", id)}${ending}`;

export class Conversations extends Files {
  /** A page of a user's conversations, the latest first. */
  async conversations(userId: string, options: Paging = {}): Promise<wire.ConversationPage> {
    checkOptions("conversations", options, "cursor", "limit", "signal");
    const { cursor, limit, signal } = options;
    const query = { user_id: checkedText("userId", userId), cursor, limit };
    await this.connection.requireLevel2("a list of conversations", signal);
    return this.connection.ask("GET", "/v1/conversations", { query, signal });
  }

  /** One conversation, as it is listed. */
  async conversation(id: string, options: Abortable = {}): Promise<wire.ConversationInfo> {
    checkOptions("conversation", options, "signal");
    await this.connection.requireLevel2("a list of conversations", options.signal);
    return this.connection.ask("GET", pathOf(id, "/info"), options);
  }

  /** The conversation as its members see it, with each reply under its question. */
  async messages(id: string, options: Abortable = {}): Promise<ChatMessage[]> {
    checkOptions("messages", options, "signal");
    const transcript = newTranscript(id, 0);
    transcript.isLive = true;
    for (;;) {
      const page = await this.connection.ask<wire.EntryPage>("GET", pathOf(id, "/entries"), {
        ...options,
        query: { after: transcript.seq },
        has: "entries",
      });
      for (const entry of page.entries) transcript.receive(entry);
      if (!page.entries.length || transcript.seq === page.last) break;
    }
    return transcript.messages().map((message) => ({
      ...message,
      files: (message.files ?? []) as wire.FileInfo[],
      text: message.parts.map((part) => (part as TextPart).text ?? "").join(""),
      calls: message.parts.flatMap((part) => (part as StepPart).call ?? []),
    }));
  }

  /** Adds a person's message, which starts a turn. */
  async sendMessage(id: string, text: string, options: MessageOptions): Promise<wire.Posted> {
    const names = ["userId", "installId", "pageId", "id", "files", "context", "agent"] as const;
    checkOptions("sendMessage", options, ...names, "signal");
    const { context, agent, pageId, signal } = options;
    const files = fileIds("files", options.files);
    toJson("context", context);
    const json: wire.NewMessage = {
      id: options.id || randomId(),
      user_id: checkedText("userId", options.userId),
      text: checkedText("text", text),
      install_id: options.installId,
      page_id: pageId ?? undefined,
      files: files.length ? files : undefined,
      context: context ?? undefined,
      agent,
    };
    if (context != null || agent || pageId || files.length) {
      await this.connection.requireLevel2("`context`, `agent`, `pageId` and `files`", signal);
    }
    return this.connection.ask("POST", pathOf(id, "/messages"), { json, signal });
  }

  /** Adds or removes members, and returns them all. Adding some creates the conversation. */
  async changeMembers(
    id: string,
    options: { add?: Several; remove?: Several } & Abortable,
  ): Promise<wire.Conversation> {
    checkOptions("changeMembers", options, "add", "remove", "signal");
    const { add = [], remove = [], signal } = options;
    const json = { add: several("add", add), remove: several("remove", remove) };
    return this.connection.ask("POST", pathOf(id, "/members"), { json, signal });
  }

  /** Gives a conversation another title, or hands it to another agent. */
  async changeConversation(
    id: string,
    options: wire.ConversationChange & Abortable,
  ): Promise<wire.ConversationInfo> {
    checkOptions("changeConversation", options, "title", "agent", "signal");
    const { signal, ...json } = options;
    await this.connection.requireLevel2("titles and named agents", signal);
    return this.connection.ask("PATCH", pathOf(id), { json, signal });
  }

  /** Stops its turns, and removes its log, its history and its place in lists. */
  async deleteConversation(id: string, options: Abortable = {}): Promise<void> {
    checkOptions("deleteConversation", options, "signal");
    await this.connection.requireLevel2("deleting a conversation", options.signal);
    await this.connection.ask("DELETE", pathOf(id), options);
  }

  /** Has the last message answered anew. The same `id` again changes nothing. */
  async regenerate(id: string, options: { id?: string } & Abortable = {}): Promise<wire.Posted> {
    checkOptions("regenerate", options, "id", "signal");
    const [json, { signal }] = [{ id: options.id || randomId() }, options];
    await this.connection.requireLevel2("regenerating a reply", signal);
    return this.connection.ask("POST", pathOf(id, "/regenerate"), { json, signal });
  }

  /** Stops the current turn, or the one named. Returns its reply's id, if there was one. */
  async stopTurn(
    id: string,
    options: { replyId?: string | null } & Abortable = {},
  ): Promise<string | null> {
    checkOptions("stopTurn", options, "replyId", "signal");
    const question = {
      query: { reply_id: options.replyId, stop_id: randomId() },
      signal: options.signal,
    };
    const stopped = await this.connection.ask<wire.Stopped>("POST", pathOf(id, "/stop"), question);
    return stopped.reply_id ?? null;
  }
}
