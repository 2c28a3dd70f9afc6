/** Catches a program's mistakes before they become another request than the one that was meant. */

import type { FileInfo } from "../../src/wire.js";
import { Refused, SetupError } from "./errors.js";

/** People pass one name or tag where a list may go. */
export type Several = string | Iterable<string>;

const normalised = (name: string) => name.replace(/[_-]/g, "").toLowerCase();

/** For options that are passed on with others: only another spelling of one is a sure mistake. */
export function checkSpelling(what: string, options: object, ...names: string[]): void {
  for (const given of Object.keys(options)) {
    const meant = names.find((name) => name !== given && normalised(name) === normalised(given));
    if (meant) throw new SetupError(`${what} has no option \`${given}\`. Write \`${meant}\`.`);
  }
}

/** A misspelt `installId` would widen a call's target, so no option is ignored. */
export function checkOptions<T extends object>(
  what: string,
  options: T,
  ...names: (keyof T & string)[]
): void {
  const listed = names.join(", ");
  if (!options || typeof options !== "object" || Array.isArray(options)) {
    throw new SetupError(`${what} takes its options as an object: { ${listed} }.`);
  }
  checkSpelling(what, options, ...names);
  const unknown = Object.keys(options).find((given) => !(names as string[]).includes(given));
  if (unknown)
    throw new SetupError(`${what} has no option \`${unknown}\`. Its options: ${listed}.`);
  const { signal } = options as { signal?: AbortSignal };
  if (signal && typeof signal.aborted !== "boolean") {
    throw new SetupError("`signal` must be an AbortSignal, such as a controller's `signal`.");
  }
}

export function checkedText(name: string, value: unknown): string {
  if (typeof value !== "string") {
    const found = value === null ? "null" : typeof value;
    throw new Refused("bad_request", `\`${name}\` must be a string, not ${found}.`);
  }
  if (/\p{Cs}/u.test(value)) {
    throw new Refused("bad_request", `\`${name}\` holds half of a surrogate pair.`);
  }
  return value;
}

/** The backend takes an empty filter for none, which would give everybody's records. */
export function checkedFilter(name: string, value: unknown): string | undefined {
  if (value === "") throw new Refused("bad_request", `\`${name}\` cannot be empty.`);
  return value == null ? undefined : checkedText(name, value);
}

export function checkedTime(name: string, value: unknown): string | undefined {
  if (!(value instanceof Date)) return checkedFilter(name, value);
  if (Number.isNaN(+value)) throw new Refused("bad_request", `\`${name}\` is an invalid Date.`);
  return value.toISOString();
}

/** An id as one segment of a path. */
export function inPath(name: string, id: unknown): string {
  const text = checkedText(name, id);
  // `fetch` would resolve these, and reach another route.
  if (/^\.{0,2}$/.test(text)) throw new Refused("bad_request", `\`${name}\` cannot be "${text}".`);
  return encodeURIComponent(text);
}

export function several(name: string, words: Several): string[] {
  const isList = typeof words === "object" && words && Symbol.iterator in words;
  return (isList ? [...words] : [words]).map((word) => checkedText(name, word));
}

export function fileIds(name: string, files: readonly (FileInfo | string)[] = []): string[] {
  const ids = Array.isArray(files) ? files.map((file) => file?.id ?? file) : undefined;
  if (ids?.every((id) => typeof id === "string")) return ids;
  const message = `\`${name}\` takes a list of what \`bridge.upload\` gives, or of their ids.`;
  throw new Refused("bad_request", message);
}
