/** Attachments and small files as content that providers take. */

import { base64 } from "../../../src/sdk/bytes.js";
import { type Attachment, type Bridge, type FileInfo, Refused } from "../index.js";
import { KIB } from "./values.js";

/** Text, or a file with its bytes as base64. */
export type Piece = string | Attachment;

const TEXT_TYPE =
  /^(text\/.*|.*\+(json|xml|yaml)|application\/(x-)?(json|jsonl|ndjson|xml|yaml|toml|javascript|sql))$/;
// What the large providers all take. Any other type would fail the model's whole request.
const BINARY_TYPE = /^(image\/(png|jpeg|gif|webp)|application\/pdf)$/;
const MAX_BINARY_BYTES = 3584 * KIB; // under 5 MB as base64
const MAX_TEXT_BYTES = 128 * KIB;
const MAX_TOTAL_BYTES = 8192 * KIB;

/** The text, then the attachments. Providers refuse text as a file, and an empty part. */
export function piecesOf(text: string, attachments: Attachment[]): Piece[] {
  return [text, ...attachments.map(pieceOf)].filter(Boolean);
}

/** Reads the small files of one result or one history, until they add up to too much. */
export function fileReader(bridge: Bridge, signal?: AbortSignal) {
  let room = MAX_TOTAL_BYTES;
  return async (files: FileInfo[] = []): Promise<Attachment[]> => {
    const contents = [];
    for (const file of files) {
      if (!file.size || file.size > Math.min(room, mostBytesOf(bare(file.mime_type)))) continue;
      try {
        const data = base64(await bridge.readFile(file, { signal }));
        contents.push({ mime_type: file.mime_type, data });
        room -= file.size;
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (error.code !== "unknown_file") room = 0; // the model still has the names
      }
    }
    return contents;
  };
}

function pieceOf({ mime_type, data }: Attachment): Piece {
  const type = bare(mime_type).replace("/jpg", "/jpeg");
  if (TEXT_TYPE.test(type)) return `Attachment (${type}):\n${decoded(data, mime_type)}`;
  // A file that the provider refuses would fail the whole run, after the tool has run.
  if (!data) return `Attachment (${type}): empty.`;
  if (type.startsWith("image/") && !BINARY_TYPE.test(type)) {
    return `Attachment (${type}): not shown. Only PNG, JPEG, GIF and WebP can be.`;
  }
  return { mime_type: type, data };
}

function decoded(data: string, mimeType: string): string {
  const bytes = Uint8Array.from(atob(data), (char) => char.charCodeAt(0));
  const charset = /;\s*charset="?([^";\s]+)/i.exec(mimeType)?.[1];
  try {
    return new TextDecoder(charset?.replace(/^latin-1$/i, "latin1")).decode(bytes);
  } catch {
    return new TextDecoder().decode(bytes);
  }
}

function mostBytesOf(type: string): number {
  if (TEXT_TYPE.test(type)) return MAX_TEXT_BYTES;
  return BINARY_TYPE.test(type) ? MAX_BINARY_BYTES : 0;
}

const bare = (mimeType: string) => mimeType.replace(/;.*/s, "").trim().toLowerCase();
