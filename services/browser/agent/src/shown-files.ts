/** Files as a model gets them: each by name, type and size, and small ones as content too. */

import type { FileInfo } from "../../src/wire.js";
import type { Bridge } from "./bridge.js";
import { Refused } from "./errors.js";
import type { Observation } from "./observations.js";

const TEXT_TYPE =
  /^(text\/.*|.*\+(json|xml|yaml)|application\/(x-)?(json|jsonl|ndjson|xml|yaml|toml|javascript|sql))$/;
// What the large providers all take. Any other type would fail the model's whole request.
const BINARY_TYPE = /^(image\/(png|jpeg|gif|webp)|application\/pdf)$/;
const MAX_BINARY_BYTES = 3.5 * 1024 * 1024; // under 5 MB as base64
const MAX_TEXT_BYTES = 128 * 1024;
const MAX_TOTAL_BYTES = 8 * 1024 * 1024;

export interface Content {
  mimeType: string;
  data: Uint8Array;
}

const bareType = (mimeType: string) => mimeType.replace(/;.*/s, "").trim().toLowerCase();

/** Reads the small files of one result or one history, until they add up to too much. */
export class Contents {
  #room = MAX_TOTAL_BYTES;

  constructor(
    readonly bridge: Bridge,
    readonly signal?: AbortSignal,
  ) {}

  /** The text, then each attachment and small file. Providers refuse an empty part. */
  async partsOf(observation: Observation): Promise<(string | Content)[]> {
    const { text, attachments = [], files = [] } = observation;
    const attached = attachments.map(({ mime_type, data }) => ({
      mimeType: mime_type,
      data: Uint8Array.from(atob(data), (char) => char.charCodeAt(0)),
    }));
    return [text, ...[...attached, ...(await this.#read(files))].map(asPart)].filter(Boolean);
  }

  async #read(files: readonly FileInfo[]): Promise<Content[]> {
    const contents = [];
    for (const file of files) {
      const type = bareType(file.mime_type);
      const most = TEXT_TYPE.test(type)
        ? MAX_TEXT_BYTES
        : BINARY_TYPE.test(type)
          ? MAX_BINARY_BYTES
          : 0;
      if (!file.size || file.size > Math.min(this.#room, most)) continue;
      try {
        const data = await this.bridge.readFile(file, { signal: this.signal });
        contents.push({ mimeType: file.mime_type, data });
        this.#room -= file.size;
      } catch (error) {
        if (!(error instanceof Refused) || this.signal?.aborted) throw error;
        // The model still has its name.
        if (error.code !== "unknown_file") this.#room = 0;
      }
    }
    return contents;
  }
}

/** A file that the provider refuses would fail the whole run, after the tool has run. */
function asPart(content: Content): string | Content {
  const mimeType = bareType(content.mimeType).replace("/jpg", "/jpeg");
  const heading = `Attachment (${mimeType}):`;
  if (TEXT_TYPE.test(mimeType)) return `${heading}\n${decoded(content)}`;
  if (!content.data.length) return `${heading} empty.`;
  if (mimeType.startsWith("image/") && !BINARY_TYPE.test(mimeType)) {
    return `${heading} not shown. Only PNG, JPEG, GIF and WebP can be.`;
  }
  return { mimeType, data: content.data };
}

function decoded({ mimeType, data }: Content): string {
  try {
    return new TextDecoder(/charset="?([^";\s]+)/i.exec(mimeType)?.[1]).decode(data);
  } catch {
    return new TextDecoder().decode(data);
  }
}
