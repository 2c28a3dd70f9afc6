/** Choosing tools, and their aliases for model providers, which restrict names more. */

import { utf8 } from "../../src/sdk/bytes.js";
import type { Tool } from "../../src/wire.js";
import { type Several, several } from "./checks.js";
import { Sha256 } from "./hashes/sha256.js";

export interface ToolFilter {
  /** Keeps untagged tools, and those with one of these tags. */
  tags?: Several;
  /** Keeps only these tools. */
  names?: Several;
}

export function toolFilter(filter: ToolFilter): (tool: Tool) => boolean {
  const tags = several("tags", filter.tags ?? []);
  const names = filter.names == null ? undefined : several("names", filter.names);
  return (tool) =>
    (!names || names.includes(tool.name)) &&
    (!tags.length || !tool.tags?.length || tool.tags.some((tag) => tags.includes(tag)));
}

const speltOut = (name: string) => name.replace(/^\d/, "_$&").replaceAll(".", "__");

const withDigest = (name: string) =>
  `${speltOut(name).slice(0, 55)}_${new Sha256().update(utf8(name)).hex().slice(0, 8)}`;

/** A name that OpenAI, Anthropic and Gemini all take. Most names are their own alias. */
export const aliasOf = (name: string): string =>
  speltOut(name).length <= 64 ? speltOut(name) : withDigest(name);

/** Each name's alias among these names. Where two would collide, the changed ones get a digest. */
export function aliasesOf(names: Iterable<string>): Map<string, string> {
  const aliases = new Map(Array.from(names, (name) => [name, aliasOf(name)]));
  const all = [...aliases.values()];
  for (const [name, alias] of aliases) {
    const isShared = alias !== name && all.indexOf(alias) !== all.lastIndexOf(alias);
    if (isShared) aliases.set(name, withDigest(name));
  }
  return aliases;
}

/** Which of `names` a caller means, if exactly one. A real name wins over an alias. */
export function realName(called: string, names: string[]): string | undefined {
  if (names.includes(called)) return called;
  const meant = names.filter((name) => called === aliasOf(name) || called === withDigest(name));
  return meant.length === 1 ? meant[0] : undefined;
}
