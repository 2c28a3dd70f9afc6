/** The public surface of the device SDK. */

export type { Call, FileInfo, Grant, Rejection } from "../wire.js";
export type { ConsentHandler, ConsentRequest, Decision } from "./consent.js";
export type { ChatItem, ChatMessage, ChatStep, Conversation, Entry } from "./conversation.js";
export { Device, type DeviceOptions } from "./device.js";
export { Refused, ToolError } from "./errors.js";
export type { DeviceEvents, RunningCall, Status, ToolEndEvent, ToolEvent } from "./events.js";
export type { InputFile } from "./files.js";
export { ToolResult } from "./results.js";
export { type DeviceStorage, memoryStorage } from "./storage.js";
export type { Handler, ToolContext, ToolDefinition } from "./tools.js";
