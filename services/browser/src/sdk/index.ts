/** The public surface of the device SDK. */

export type { Call, FileInfo, Grant, Rejection } from "../wire.js";
export type { ConsentHandler, ConsentRequest, Decision } from "./consent.js";
export { Device, type DeviceOptions } from "./device.js";
export { Refused, ToolError } from "./errors.js";
export type { DeviceEvents, RunningCall, Status, ToolEndEvent, ToolEvent } from "./events.js";
export type { InputFile } from "./files.js";
export { ToolResult } from "./results.js";
export { type DeviceStorage, memoryStorage } from "./storage.js";
export type { Handler, HandlerFor, ToolContext, ToolDefinition } from "./tools.js";

// Chat

export type { ConversationInfo, ConversationPage } from "../wire.js";
export type { Conversation, SendOptions } from "./conversation.js";
export type { ChatItem, ChatMessage, ChatStep, Entry } from "./items.js";
export type { DataPart, Message, MessageStatus, Part, StepPart, TextPart } from "./messages.js";
