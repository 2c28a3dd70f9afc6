/** JSON in and out. A payload keeps its text too, which is what a model is shown. */

import { utf8 } from "../../src/sdk/bytes.js";
import { parse, stringify } from "../../src/sdk/json.js";
import { Refused } from "./errors.js";

const PAYLOADS = ["arguments", "context", "data", "metadata", "output"];

const texts = new WeakMap<object, Record<string, string>>();

/** Refuses what JSON cannot hold. With `mostBytes`, also what is longer. */
export function toJson(
  name: string,
  value: unknown,
  { code = "bad_request", mostBytes }: { code?: Refused["code"]; mostBytes?: number } = {},
): string {
  let text: string;
  try {
    text = stringify(value ?? null);
  } catch (error) {
    throw new Refused(code, `\`${name}\` is not JSON: ${(error as Error).message}`);
  }
  const size = mostBytes && utf8(text).length;
  if (size && size > mostBytes) {
    throw new Refused("too_large", `\`${name}\` has ${size} bytes; the limit is ${mostBytes}`);
  }
  return text;
}

/** Reads a backend's answer. In its payloads, an integer too large for a number is a bigint. */
export function fromJson(text: string): unknown {
  const payloads: string[] = [];
  let [outline, copied, previous, depth, start] = ["", 0, "", 0, -1];
  for (const [token, index] of tokensOf(text)) {
    if (start < 0) {
      if (token === ":" && PAYLOADS.includes(previous.slice(1, -1))) start = index + 1;
      previous = token;
    } else if (!depth && (token === "," || token === "}")) {
      outline += text.slice(copied, start) + payloads.length;
      payloads.push(text.slice(start, index).trim());
      [copied, start] = [index, -1];
    } else if (token === "{" || token === "[") depth++;
    else if (token === "}" || token === "]") depth--;
  }
  return JSON.parse(outline + text.slice(copied), function (key, value) {
    const payload = PAYLOADS.includes(key) && payloads[value];
    if (!payload) return value;
    texts.set(this, { ...texts.get(this), [key]: payload });
    return payload[0] === '"' ? JSON.parse(payload) : parse(payload);
  });
}

/** Strings and punctuation. A pattern for a whole string would run out of stack on a long one. */
function* tokensOf(text: string): Generator<[string, number]> {
  const [start, inString] = [/["[\]{}:,]/g, /\\.|"/g];
  for (let found = start.exec(text); found; found = start.exec(text)) {
    if (found[0] === '"') {
      inString.lastIndex = start.lastIndex;
      while (inString.exec(text)?.[0].length === 2);
      start.lastIndex = inString.lastIndex || text.length;
    }
    yield [text.slice(found.index, start.lastIndex), found.index];
  }
}

/** A payload as its author wrote it: `1.0` is not `1`, and keys are in their order. */
export const textOf = <T extends object>(owner: T, key: keyof T & string): string =>
  texts.get(owner)?.[key] ?? toJson(key, owner[key]);
