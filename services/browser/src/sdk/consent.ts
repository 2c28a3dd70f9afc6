import type { Call, Consent, Decide } from "../wire.js";
import { surelyOverBy } from "./clocks.js";
import type { Link } from "./link.js";

export type Decision = Decide["decision"];

export interface ConsentRequest {
  call: Call;
  message: string;
  categories: readonly string[];
  /** Aborts when the question is void: it was answered in another tab, or the call ended. */
  signal: AbortSignal;
}

type Answer = Decision | boolean | undefined;

/** Asks the person. `true` allows once. Returning nothing, or throwing, leaves the question unanswered. */
export type ConsentHandler = (request: ConsentRequest) => Answer | Promise<Answer>;

export async function askConsent(
  link: Link,
  ask: ConsentHandler,
  call: Call,
  signal: AbortSignal,
): Promise<void> {
  const { message, categories = [] } = call.consent as Consent;
  try {
    const answer = await ask({ call: structuredClone(call), message, categories, signal });
    const decision = answer === true ? "allow_once" : answer === false ? "deny" : answer;
    if (decision && !signal.aborted) {
      await link.request(
        { type: "consent", call_id: call.id, decision },
        { retryInternalUntil: surelyOverBy(call), isWanted: () => !signal.aborted },
      );
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}
