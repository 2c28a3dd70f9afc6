/** The public surface of the agent SDK. */

export type { DataPart, Part, StepPart, TextPart } from "../../src/sdk/messages.js";
export type {
  Attachment,
  AuditPage,
  AuditRecord,
  Call,
  Caller,
  CallPage,
  Conversation,
  ConversationInfo,
  ConversationPage,
  DeadLetter,
  DeadLetterPage,
  Erasure,
  FeedEvent,
  FileInfo,
  Grant,
  Install,
  Key,
  KeyScope,
  Mode,
  NewKey,
  Pairing,
  Posted,
  Published,
  RefusalCode,
  State,
  Tool,
  ToolFormat,
} from "../../src/wire.js";
export type { AuditOptions } from "./audit.js";
export { Bridge, type ToolsOptions } from "./bridge.js";
export type { Arguments, CallOptions, Chunk } from "./calls.js";
export type { BridgeOptions } from "./connection.js";
export type { ChatMessage, MessageOptions } from "./conversations.js";
export { Refused, SetupError, TurnFailed } from "./errors.js";
export type { UploadOptions } from "./files.js";
export type { CallAllOptions } from "./fleets.js";
export type { KeyOptions } from "./keys.js";
export { CallResult, isFinal } from "./observations.js";
export type { Agent } from "./turns/attempt.js";
export type { Message } from "./turns/history.js";
export { type AgentOptions, runAgent } from "./turns/runner.js";
export { Turn, type TurnCallOptions } from "./turns/turn.js";
