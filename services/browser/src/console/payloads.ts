/** A call's arguments and output, as they were sent. */

import { parse } from "../sdk/json.js";
import type { Call } from "../wire.js";
import { type Api, callPath } from "./api.js";
import { h } from "./dom.js";
import { codeBlock, jsonBlock } from "./widgets.js";

// An older browser lacks this, and shows 1.0 as 1.
const { rawJSON } = JSON as { rawJSON?: (text: string) => unknown };

const keepSpelling = (_: string, value: unknown, { source = "" } = {}) =>
  typeof value === "number" && String(value) !== source ? rawJSON?.(source) : value;

/** The result is only fit for showing, because a number in it may be held as its text. */
export const parseAsSent = (text: string): unknown =>
  rawJSON ? JSON.parse(text, keepSpelling) : parse(text);

/** Its payloads are as `parseAsSent` gives them. */
export async function readCall(
  api: Api,
  id: string,
  payloads: "all" | "small",
  signal?: AbortSignal,
): Promise<Call> {
  const text = await api.text(callPath(id), { payloads }, signal);
  const call = parse(text) as Call;
  if (!rawJSON) return call;
  const sent = parseAsSent(text) as Call;
  return { ...call, arguments: sent.arguments, output: sent.output, metadata: sent.metadata };
}

/** The note tells the string "1" from the number. */
export const outputBlock = ({ output }: Call): HTMLElement =>
  typeof output === "string"
    ? h(
        "div",
        "code",
        h("p", "muted", "A string, shown as its text."),
        codeBlock(output, "output.txt"),
      )
    : jsonBlock(output, "output.json");
