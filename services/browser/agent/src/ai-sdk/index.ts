/** Device tools for Vercel's AI SDK, and answering turns with one of its models. */

export { type AnswerOptions, answerWith, type ModelOptions } from "./answer.js";
export { type DeviceToolOptions, type DeviceToolOutput, deviceTools } from "./tools.js";
