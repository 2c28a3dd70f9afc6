/** What a prompt shows of a call that waits for consent. It is not in the core, which stays small. */

import type { Call } from "./wire.js";

export interface ConsentText {
  /** The name of the key that asks. Show it apart from `details`, where an argument could pass for it. */
  caller: string;
  /** Each argument with its whole value as JSON, and then each file. Give each value its own box. */
  details: { name: string; value: string }[];
  /** What `allow_always` would cover, in a sentence. Without one, do not offer that answer. */
  always: string | undefined;
}

// It is also the caller of every call from a backend at level 1.
const ROOT = "root";

const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60 });

/** In the largest unit that gives it exactly. */
function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return `${seconds / size} ${unit}${seconds === size ? "" : "s"}`;
}

/** A model wrote the arguments: none of it may be unseen, or reorder the text around it. */
const inert = (text: string): string =>
  text.replace(/(?! )[\p{C}\p{Z}]/gu, (found) => `\\u{${found.codePointAt(0)?.toString(16)}}`);

/** A number that JavaScript cannot write as JSON is shown as text. */
const json = (value: unknown): string =>
  JSON.stringify(value, (_, part) =>
    typeof part === "bigint" || part === Infinity || part === -Infinity ? `${part}` : part,
  );

function always({ tool, consent, input_files, caller = ROOT }: Call): string | undefined {
  if (!consent || consent.remember === "never") return undefined;
  const covered =
    consent.remember === "arguments"
      ? `only these arguments${input_files?.length ? " and files" : ""}`
      : "any arguments";
  const seconds = consent.remember_for;
  const howLong = seconds ? `for ${duration(seconds)}` : "until you withdraw it";
  const when = caller === ROOT ? "" : ` when ${inert(caller)} asks`;
  return `"Always" allows ${tool} on this device with ${covered}${when}, ${howLong}.`;
}

/** The sentence is that of `describe_consent` in Python. */
export function describeConsent(call: Call): ConsentText {
  const given = Object.entries(call.arguments ?? {}).map(([name, value]) => [name, json(value)]);
  const files = (call.input_files ?? []).map(({ name, size }, place) => [
    `File ${place + 1}`,
    `${json(name)}, ${size} bytes`,
  ]);
  const details = [...given, ...files].map(([name = "", value = ""]) => ({
    name: inert(name),
    value: inert(value),
  }));
  return { caller: inert(call.caller ?? ROOT), details, always: always(call) };
}
