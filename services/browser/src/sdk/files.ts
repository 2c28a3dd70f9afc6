/** Files as the rest of the SDK knows them. extras/files.ts moves their bytes. */

import type { FileInfo } from "../wire.js";

/** A file that came with a call. Its uploader chose `name`: never use that as a path. */
export interface InputFile extends FileInfo {
  blob(): Promise<Blob>;
  /** The bytes as a stream, for a file that is too large for memory. */
  stream(): ReadableStream<Uint8Array>;
}

/** A file to upload. It has an `id` once the backend knows of it. */
export interface Upload {
  name?: string;
  type: string;
  id?: string;
}

export const uploadOf = (blob: Blob): Upload => ({ name: (blob as File).name, type: blob.type });
