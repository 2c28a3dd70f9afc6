/** JSON in which an integer too large for a number is a bigint, so that no id gets rounded. */

import { randomId } from "./random-id.js";

// Digits pass through the built-in parser as a string with this prefix, which no input can guess.
const MARK = randomId();
export const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

export function parse(text: string): unknown {
  if (!/\d{16}/.test(text)) return JSON.parse(text);
  const marked = text.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(+token) ? `"${MARK}${token}"` : token,
  );
  return JSON.parse(marked, (_, value) =>
    typeof value === "string" && value.startsWith(MARK) ? BigInt(value.slice(MARK.length)) : value,
  );
}

/** What keeps JSON from holding a value. `given` is the value before its `toJSON`. */
function whyNotJson(value: unknown, given: unknown, inArray: boolean): unknown {
  if (typeof value === "string") return /\p{Cs}/u.test(value) && "half of a surrogate pair";
  if (typeof value === "number") return !Number.isFinite(value) && `${value}`;
  if (typeof value === "function" || typeof value === "symbol") return `a ${typeof value}`;
  if (value === undefined) return inArray && "undefined in an array";
  if (given instanceof Date && Number.isNaN(+given)) return "an invalid Date";
  if (ArrayBuffer.isView(given)) return "bytes";
  if (!value || typeof value !== "object" || Array.isArray(value)) return false;
  // What such an object holds is not in its own properties, which are all that JSON keeps.
  const type = Object.getPrototypeOf(value);
  const isOpaque =
    Symbol.iterator in value ||
    value instanceof Error ||
    (type && Object.getPrototypeOf(type) && !Object.keys(value).length);
  return isOpaque && `an object of type ${type?.constructor?.name || "Iterator"}`;
}

/** Throws on values that `JSON.stringify` would silently turn into others. */
export function stringify(root: unknown, indent?: number): string {
  const text = JSON.stringify(
    root,
    function (key, value) {
      const problem =
        whyNotJson(key, key, false) || whyNotJson(value, this[key], Array.isArray(this));
      if (problem) throw TypeError(`it holds ${problem}`);
      return typeof value === "bigint" ? MARK + value : value;
    },
    indent,
  );
  return text.replace(RegExp(`"${MARK}(-?\\d+)"`, "g"), "$1");
}
