/** The model that the environment names, or else the scripted one. */

import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { LanguageModel } from "ai";
import { scriptedModel } from "./scripted-model.js";

const { MODEL, MODEL_URL: baseURL, MODEL_KEY: apiKey } = process.env;

export const modelLabel = MODEL ? `Model: ${MODEL}` : "Scripted demo, not an AI";

function chooseModel(): LanguageModel {
  if (!MODEL) return scriptedModel;
  // The AI SDK takes a bare name to Vercel's AI Gateway.
  return baseURL ? createOpenAICompatible({ name: "model", baseURL, apiKey })(MODEL) : MODEL;
}

export const model = chooseModel();
