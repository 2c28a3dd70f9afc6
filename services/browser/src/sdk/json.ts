/** JSON in which an integer too large for a number is a bigint, so that no id gets rounded. */

import { randomId } from "./basics.js";

// Digits pass through the built-in parser as a string with this prefix, which no input can guess.
const MARK = randomId();
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

export function parse(text: string): unknown {
  if (!/\d{16}/.test(text)) return JSON.parse(text);
  const marked = text.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(+token) ? `"${MARK}${token}"` : token,
  );
  return JSON.parse(marked, (_, value) =>
    typeof value === "string" && value.startsWith(MARK) ? BigInt(value.slice(MARK.length)) : value,
  );
}

/** Throws on values that `JSON.stringify` would silently turn into others. */
export function stringify(root: unknown, indent?: number): string {
  const text = JSON.stringify(
    root,
    (_, value) => {
      if (typeof value === "number" && !Number.isFinite(value)) throw Error(`it holds ${value}`);
      if (value instanceof Map || value instanceof Set) throw Error("it holds a Map or a Set");
      if (typeof value === "function") throw Error("it holds a function");
      return typeof value === "bigint" ? MARK + value : value;
    },
    indent,
  );
  return text.replace(RegExp(`"${MARK}(-?\\d+)"`, "g"), "$1");
}
