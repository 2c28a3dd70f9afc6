/**
 * The nth call of a tool with the same arguments is the same call in every attempt at a turn.
 *
 * A model's own call ids would not do: it invents new ones each time that it is asked.
 * Nor would the id of a file, which each attempt may upload anew.
 */

import type { Call, FileInfo } from "../../../src/wire.js";
import { canonical, fingerprintOf } from "../call-names.js";
import { textOf, toJson } from "../json.js";

const asJavaScript = (token: string) =>
  /^-?\d+$/.test(token) ? `${BigInt(token)}` : `${Number(token)}`;

export class CallKeys {
  readonly #timesMade = new Map<string, number>();
  readonly #spellings = new Map<string, string>();

  /** An attempt in Python may have written `1.0`, which is another call than `1`. */
  learnFrom(earlier: Call[]): void {
    for (const call of earlier) {
      if (!call.arguments || typeof call.arguments !== "object") continue;
      const json = textOf(call, "arguments");
      this.#spellings.set(call.tool + canonical(json, asJavaScript), json);
    }
  }

  /** The key, and the arguments as the JSON text that it was made from. */
  next(tool: string, args: unknown, files: readonly (FileInfo | string)[]) {
    const written = toJson("arguments", args, { code: "invalid_arguments" });
    let json = typeof args === "string" ? args.trim() || "{}" : written;
    if (typeof args !== "string" && this.#spellings.size) {
      json = this.#spellings.get(tool + canonical(json, asJavaScript)) ?? json;
    }
    const contents = files.map((file) =>
      typeof file === "string" ? file : file.sha256 + file.name,
    );
    const fingerprint = fingerprintOf(tool, json, contents);
    const times = (this.#timesMade.get(fingerprint) ?? 0) + 1;
    this.#timesMade.set(fingerprint, times);
    return { arguments: json, idempotency_key: `${fingerprint}-${times}` };
  }
}
