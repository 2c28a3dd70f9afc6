/** Names calls exactly as Python does, so that an agent in either language finds the other's. */

import { utf8 } from "../../src/sdk/bytes.js";
import { STRING_OR_NUMBER } from "../../src/sdk/json.js";
import type { CallRequest } from "../../src/wire.js";
import { Refused } from "./errors.js";
import { blake2b } from "./hashes/blake2b.js";

/** The caller whose key is in the backend's environment. */
export const ROOT = "root";

/** As Python writes the number that it reads from this token. */
function asPython(token: string): string {
  if (/^-?\d+$/.test(token)) return `${BigInt(token)}`;
  const number = Number(token);
  const size = Math.abs(number);
  if (size === Infinity) return "null";
  if (size && (size < 1e-5 || size >= 1e16)) return number.toExponential().replace("+", "");
  return Object.is(number, -0) ? "-0.0" : `${number}${Number.isInteger(number) ? ".0" : ""}`;
}

/** Sorts by code point, where JavaScript would put a surrogate pair before U+E000. */
const sortable = (key: string) =>
  key.replace(/[\ud800-\uffff]/g, (unit) => {
    const code = unit.charCodeAt(0);
    return String.fromCharCode(code < 0xe000 ? code + 0x2000 : code - 0x800);
  });

/** The JSON of arguments, without spaces and with its keys in order. */
export function canonical(json: string, spell = asPython): string {
  const write = (value: unknown): string => {
    if (typeof value === "string") {
      return value[0] === "n" ? spell(value.slice(1)) : JSON.stringify(value.slice(1));
    }
    if (Array.isArray(value)) return `[${value.map(write)}]`;
    if (!value || typeof value !== "object") return `${value}`;
    const fields = Object.entries(value).sort(([a], [b]) => (sortable(a) < sortable(b) ? -1 : 1));
    return `{${fields.map(([key, field]) => `${write(key)}:${write(field)}`)}}`;
  };
  try {
    JSON.parse(json);
    // A first letter tells strings from numbers, which pass through the parser as they are spelt.
    const marked = json.replace(STRING_OR_NUMBER, (token) =>
      token[0] === '"' ? `"s${token.slice(1)}` : `"n${token}"`,
    );
    const text = write(JSON.parse(marked) ?? {});
    if (text[0] === "{") return text;
  } catch (error) {
    const message = `\`arguments\` is not valid JSON: ${(error as Error).message}`;
    throw new Refused("invalid_arguments", message);
  }
  throw new Refused("invalid_arguments", "`arguments` must be a JSON object");
}

/** Equal for requests that differ only in spacing or in the order of keys. */
export function fingerprintOf(tool: string, json: string, files: string[]): string {
  const more = files.length ? `,${JSON.stringify(files)}` : "";
  return blake2b(utf8(`[${JSON.stringify(tool)},${canonical(json)}${more}]`), 8);
}

/** The id that a request with a key gets, for one whose answer never came. */
export function callIdOf(request: CallRequest, caller: string): string {
  const { user_id, conversation_id, message_id, idempotency_key } = request;
  const parts = [user_id, conversation_id, message_id, idempotency_key];
  const named = JSON.stringify(caller === ROOT ? parts : [...parts, caller]);
  const suffix = (crc32(utf8(user_id)) & 0xffffff).toString(16).padStart(6, "0");
  return blake2b(utf8(named), 13) + suffix;
}

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}
