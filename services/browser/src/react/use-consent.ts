import { type ConsentPrompt, useShared } from "./context.js";
import { useQuestions } from "./questions.js";

/** The calls that wait for consent. Each goes when it is answered, in any tab, or its call ends. */
export const useConsent = (): readonly ConsentPrompt[] => useQuestions(useShared().consents);
