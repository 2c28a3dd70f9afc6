"use client";

/** The public surface of the React hooks. */

export { type ConsentPrompt, useDevice, useDeviceStatus } from "./context.js";
export { DeviceProvider, type DeviceProviderProps } from "./provider.js";
export { useConsent } from "./use-consent.js";
export { type Chat, type ChatOptions, useConversation } from "./use-conversation.js";
export { type ConversationList, useConversations } from "./use-conversations.js";
export { type PageToolDefinition, useTool } from "./use-tool.js";
export { type ToolPrompt, useToolPrompt } from "./use-tool-prompt.js";
