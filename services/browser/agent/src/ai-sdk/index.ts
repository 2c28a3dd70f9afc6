/** Device tools for Vercel's AI SDK, and one of its models as the answerer of turns. */

export { type AnswerOptions, answerWith, type ModelOptions } from "./answer.js";
export { type DeviceToolOptions, type DeviceToolOutput, deviceTools } from "./tools.js";
